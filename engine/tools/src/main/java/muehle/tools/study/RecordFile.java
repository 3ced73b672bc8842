package muehle.tools.study;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import muehle.engine.record.GameRecord;
import muehle.engine.record.RecordEntry;
import muehle.engine.record.RecordReader;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that choose one game of a file. */
final class RecordFile {
    @Parameters(paramLabel = "FILE", description = "A game record or position, or - for standard input.")
    String file = "-";

    @Option(names = "--game", paramLabel = "N", description = "Which game of several (default: the first).")
    int number = 1;

    /** Reads the game, and writes what the user should know about it to {@code notices}. */
    GameRecord read(PrintWriter notices) throws IOException {
        List<RecordEntry> entries = RecordReader.read(bytes());
        GameRecord record = RecordReader.choose(entries, number).open();
        if (entries.size() > 1) {
            notices.println("note: game " + number + " of " + entries.size() + "; --game chooses another");
        }
        if (record.game().ignoredDrawAt() >= 0) {
            notices.println(
                    "note: our rules draw after turn " + record.game().ignoredDrawAt() + ", but the record plays on");
        }
        return record;
    }

    private byte[] bytes() throws IOException {
        if (file.equals("-")) {
            return System.in.readNBytes(RecordReader.MOST_BYTES + 1);
        }
        if (Files.isDirectory(Path.of(file))) {
            throw new IOException(file + " is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(Path.of(file))) {
            return in.readNBytes(RecordReader.MOST_BYTES + 1);
        }
    }
}
