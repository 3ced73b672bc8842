package muehle.tools.games.nine.proof;

import static muehle.tools.games.nine.proof.SmallProof.TO_THE_END;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import muehle.engine.games.nine.proof.ProofData;
import muehle.engine.games.nine.proof.Repertoire;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Turn;
import muehle.tools.Run;
import muehle.tools.support.DataFiles;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProveTest {
    @TempDir
    static Path tables;

    @TempDir
    static Path made;

    private static SmallProof small;

    @TempDir
    Path state;

    @BeforeAll
    static void correct() {
        small = SmallProof.solve(tables);
        small.run("correct", made, TO_THE_END).output();
    }

    @Test
    void theProofVisitsEveryPositionOfThePlayersGamesAndNoneIsLost() throws IOException {
        Repertoire repertoire = new Repertoire(SmallProof.data(made));
        Set<List<Integer>> seen = new HashSet<>();
        Deque<Position> open = new ArrayDeque<>(WalkTest.firstPositions(small.start()));
        while (!open.isEmpty()) {
            Position position = open.pop();
            if (seen.add(WalkTest.canonical(position))) {
                assertFalse(position.turns(Rules.STANDARD).isEmpty(), "lost without the solution's say");
                List<Turn> turns = repertoire.choices(position).get(0).turns();
                open.addAll(WalkTest.successors(position.after(turns.get(turns.size() - 1))));
            }
        }
        String out = prove(SmallProof.file(made)).output();
        assertTrue(out.contains("Proved: no turn loses in any of " + seen.size() + " positions"), out);
        assertEquals(verdict(prove(SmallProof.file(made))), verdict(small.run("correct", made, TO_THE_END)));
    }

    @Test
    void theProofFailsWhenOneCorrectionIsRemoved() throws IOException {
        Files.copy(made.resolve("correct.walk"), state.resolve("correct.walk"));
        ByteBuffer queries = ByteBuffer.wrap(Files.readAllBytes(made.resolve("queries")));
        int last = queries.limit() - Long.BYTES;
        while ((queries.getLong(last) & 1) == 0) {
            last -= Long.BYTES;
        }
        Files.write(
                state.resolve("queries"),
                queries.putLong(last, queries.getLong(last) - 1).array());
        small.run("correct", state, TO_THE_END).output();
        prove(SmallProof.file(state)).assertRefused(" loses in ");
    }

    @Test
    void interruptedWalksGoOnToTheSameResult() throws IOException {
        assertEquals(
                2,
                small.run("correct", state, TO_THE_END, "--max-positions", 100).exit());
        assertFalse(Files.exists(SmallProof.file(state)));
        // What a kill leaves: queries that no checkpoint counts.
        Files.write(
                state.resolve("queries"), new byte[] {-1, -1, -1, -1, -1, -1, -1, -1, -1}, StandardOpenOption.APPEND);
        small.run("correct", state, TO_THE_END, "--threads", 1).output();
        assertArrayEquals(DataFiles.readGzip(SmallProof.file(made)), DataFiles.readGzip(SmallProof.file(state)));

        Run begun = small.run("prove", state, TO_THE_END, "--max-positions", 100);
        assertEquals(2, begun.exit());
        assertFalse(begun.out().contains("Proved"));
        assertEquals(verdict(small.run("prove", made, TO_THE_END)), verdict(small.run("prove", state, TO_THE_END)));
    }

    @Test
    void aCheckpointThatIsDamagedOrOfAnotherWalkIsRefused() throws IOException {
        Path checkpoint = state.resolve("correct.walk");
        byte[] bytes = Files.readAllBytes(made.resolve("correct.walk"));
        Files.write(checkpoint, bytes);
        small.run("correct", state, 3).assertRefused("belongs to other code, data or options");
        small.run("correct", state, TO_THE_END).assertRefused("has lost queries");
        Files.write(checkpoint, Arrays.copyOf(bytes, bytes.length / 2));
        small.run("correct", state, TO_THE_END).assertRefused("is truncated");
        bytes[bytes.length - 1] ^= 1;
        Files.write(checkpoint, bytes);
        small.run("correct", state, TO_THE_END).assertRefused("is damaged");
    }

    @Test
    void anotherListOfLossesIsNoProof() {
        small.run("prove", state, 3, "--data", SmallProof.file(made)).assertRefused("list of lost positions");
    }

    @Test
    void badOptionsAndFilesAreRefusedByCause() throws IOException {
        small.run("correct", state, 6).assertRefused("--few-stones is from 2 to 5");
        small.run("correct", state, TO_THE_END, "--threads", 0).assertRefused("--threads must be at least 1");
        small.run("prove", state, TO_THE_END).assertRefused("no such file");
        prove(Files.writeString(state.resolve("text"), "text")).assertRefused("is not a whole gzip file");
        Run.of("prove", "--tables", state.resolve("none")).assertRefused("solve --draw-after none");
        Run.of("correct", "--tables", tables, "--state", state, "--from", "WW.W..........B..B....B. w 0 0")
                .assertRefused("needs a drawn position");
    }

    @Test
    void dataThatIsDamagedOrForAnotherNetworkIsRefused() throws IOException {
        byte[] data = DataFiles.readGzip(SmallProof.file(made));
        byte[] weights = SmallProof.WEIGHTS.clone();
        weights[0] ^= 1;
        assertUnusable("another network", data, weights);
        assertUnusable("another kind of file", Arrays.copyOf(data, 9), SmallProof.WEIGHTS);
        data[data.length / 2] ^= 1;
        assertUnusable("checksum", data, SmallProof.WEIGHTS);
    }

    private static void assertUnusable(String cause, byte[] data, byte[] weights) {
        InputException error = assertThrows(InputException.class, () -> ProofData.read(data, weights));
        assertTrue(error.toString().contains(cause), error::toString);
    }

    private Run prove(Path data) {
        return small.run("prove", state, TO_THE_END, "--data", data);
    }

    private static String verdict(Run run) {
        return run.output().substring(run.output().indexOf("Proved"));
    }
}
