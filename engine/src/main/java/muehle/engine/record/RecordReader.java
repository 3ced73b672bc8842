package muehle.engine.record;

import java.util.List;
import muehle.engine.pgn.Reading;
import muehle.engine.rules.InputException;

/**
 * Reads game records and positions, and finds out their form by itself: PGN, bare coordinates, PlayOK's numbers,
 * Sanmill's FEN or our own position text. Time grows linearly with the input.
 */
public final class RecordReader {
    /** Longer input is refused, so a caller need not read more than one byte beyond this. */
    public static final int MOST_BYTES = Reading.MOST_BYTES;

    static final int MOST_TURNS = 5000;

    private RecordReader() {}

    /** The games of a file in any usual encoding; see {@link #read(String)}. */
    public static List<RecordEntry> read(byte[] file) {
        requireSmall(file.length);
        return read(Decoder.decode(file));
    }

    /** The games of a text, at least one. A text with none is refused with an {@link InputException}. */
    public static List<RecordEntry> read(String text) {
        requireSmall(text.length());
        if (text.indexOf('\0') >= 0 || text.startsWith("{\\rtf") || text.startsWith("%PDF")) {
            throw new InputException("record.notText", "this is not a text file; save the game as plain text");
        }
        List<RecordEntry> entries = Splitter.split(text);
        if (entries.isEmpty()) {
            throw new InputException("record.empty", "there is no game or position in this text");
        }
        return entries;
    }

    /** The game with a number, counted from 1, or an {@link InputException}. */
    public static RecordEntry choose(List<RecordEntry> entries, int number) {
        if (number < 1 || number > entries.size()) {
            throw new InputException("record.noSuchGame", "there is no game {0}, only {1}", number, entries.size());
        }
        return entries.get(number - 1);
    }

    private static void requireSmall(int size) {
        if (size > MOST_BYTES) {
            throw new InputException("record.tooLarge", "the record is larger than 1 MB");
        }
    }
}
