package muehle.fuzz;

import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import muehle.engine.game.Variant;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.games.nine.master.Knowledge;
import muehle.engine.games.nine.network.Network;
import muehle.engine.games.nine.proof.Book;
import muehle.engine.games.nine.proof.ProofData;
import muehle.engine.games.nine.proof.Veto;
import muehle.engine.games.nine.tables.Endgames;
import muehle.engine.games.nine.tables.Openings;
import muehle.engine.games.sowing.mangala.Mangala;
import muehle.engine.games.sowing.proof.Corrections;
import muehle.engine.puzzle.DataFile;
import muehle.engine.puzzle.EndgameFile;
import muehle.engine.puzzle.Lesson;
import muehle.engine.puzzle.OpeningTraps;
import muehle.engine.puzzle.Puzzle;
import muehle.engine.puzzle.Task;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Position;
import muehle.engine.search.ByteReader;
import muehle.harness.Project;

/** The parsers of the files in {@code static/data}. */
final class DataTargets {
    private static final int SEED_TASKS = 3;
    private static final byte[] NO_WEIGHTS = new byte[Network.BYTES];

    private DataTargets() {}

    static List<Target> all() {
        // One table of openings, then one of endgames, each with two entries.
        byte[] tables = {1, 16, 1, 1, 2, 3, 4, 0, 1, 1, 3, 3, 2, (byte) 0x85, 1, 7, 2, 4};
        byte[] header = (Knowledge.SIGNATURE + "1234").getBytes(StandardCharsets.US_ASCII);
        return List.of(
                new Target("master", DataTargets::master, () -> List.of(tables, header)),
                new Target("proof", DataTargets::proof, () -> List.of(smallProof())),
                Target.ofText(
                        "puzzles",
                        DataTargets::tasks,
                        () -> List.of(
                                start("puzzles.txt"),
                                start("puzzles-mangala.txt"),
                                start("lessons.txt"),
                                start(EndgameFile.NAME),
                                start(OpeningTraps.NAME))));
    }

    /**
     * No short input is whole data. The tables lie behind a checksum and megabytes of weights, where a fuzzer would
     * never get, so their readers are given the input directly.
     */
    private static void master(byte[] data) {
        assertThrows(InputException.class, () -> Knowledge.read(data));
        readOrRefuse(() -> {
            ByteReader in = new ByteReader(data);
            new Openings(in, true).covers(1, 1, 16);
            Endgames endgames = new Endgames(in);
            for (int own = 3; own <= Position.STONES; own++) {
                for (int other = 3; other <= Position.STONES; other++) {
                    if (endgames.covers(own, other)) {
                        // The position itself, and those after a quiet turn and after a capture.
                        lookUp(endgames, own, other);
                        lookUp(endgames, other, own);
                        lookUp(endgames, other - 1, own);
                    }
                }
            }
        });
    }

    private static void lookUp(Endgames endgames, int ownStones, int otherStones) {
        endgames.lossDistance((1 << ownStones) - 1, ((1 << otherStones) - 1) << Position.STONES);
    }

    /** The input goes behind a true header, as no accident would put it. */
    private static void proof(byte[] content) {
        ByteBuffer data = ByteBuffer.allocate(ProofData.HEADER_BYTES + Integer.BYTES + content.length);
        data.put(ProofData.SIGNATURE.getBytes(StandardCharsets.US_ASCII))
                .putInt(0)
                .putInt(ProofData.checksum(NO_WEIGHTS, 0))
                .put(content);
        data.putInt(ProofData.SIGNATURE.length(), ProofData.checksum(data.array(), ProofData.HEADER_BYTES));
        readOrRefuse(() -> {
            ProofData proof = ProofData.read(data.array(), NO_WEIGHTS);
            proof.losses().contains(0b111, 0b111000);
            proof.book().turns(0b11, 0b11000, 14, new int[Book.MOST_TURNS]);
            for (int kind = 0; kind < Veto.KINDS; kind++) {
                proof.corrections().forbids(content.length, kind);
            }
        });
        readOrRefuse(() -> new Corrections(content, new short[0]));
    }

    /** One lost position, one in the book, and one ribbon of two words for the first kind. */
    private static byte[] smallProof() {
        byte[] start = {5, 1, 7, 1, 56, 1, -125, -128, -128, 112, 1, 24, 1, 2, 1, 1, 0, 0, 0, 2};
        return Arrays.copyOf(start, start.length + 2 * Long.BYTES + Veto.KINDS - 1);
    }

    private static void tasks(String text) {
        for (Variant game : List.of(NineMensMorris.VARIANT, Mangala.VARIANT)) {
            readOrRefuse(() -> Puzzle.parseAll(text, game).forEach(puzzle -> play(puzzle.task())));
        }
        readOrRefuse(() -> OpeningTraps.parse(text).after(Position.START));
        readOrRefuse(() -> Lesson.parseAll(text, NineMensMorris.VARIANT).forEach(lesson -> play(lesson.task())));
    }

    /** The page has one message for a damaged file, so these refusals need no texts of their own. */
    private static void readOrRefuse(Runnable reader) {
        try {
            reader.run();
        } catch (InputException refusal) {
            Refusals.assertShort(refusal.getMessage());
        }
    }

    private static void play(Task task) {
        task.intended();
        task.game().legalTurns().forEach(task::answerTo);
    }

    /** The first few entries of a file, as a file. */
    private static String start(String name) {
        try {
            List<String> lines =
                    Files.readAllLines(Project.ROOT.resolve("static/data").resolve(name));
            return DataFile.format(lines.subList(1, 1 + SEED_TASKS));
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }
}
