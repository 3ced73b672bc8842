package muehle.tools.games.sowing;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muehle.engine.game.RuleSet;
import muehle.engine.games.sowing.MoveGenerator;
import muehle.engine.games.sowing.SowingState;
import muehle.engine.games.sowing.mangala.Mangala;
import muehle.engine.games.sowing.proof.Corrections;
import muehle.engine.games.sowing.proof.Endgame;
import muehle.engine.games.sowing.proof.Repertoire;
import muehle.engine.games.sowing.search.PitNetwork;
import muehle.engine.rules.Side;
import muehle.engine.search.Dice;
import muehle.tools.Run;
import muehle.tools.support.DataFiles;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The proof of a small drawn position, and the fingerprint of the whole one. */
class MangalaProofTest {
    private static final String DRAWN = "1,2,2,0,1,3/14 2,2,0,2,0,1/18 w";
    private static final SowingState START = Mangala.VARIANT.begin(RuleSet.usual(Mangala.VARIANT), DRAWN);
    private static final int FEW_STONES = 8;
    private static final MoveGenerator GENERATOR = Mangala.VARIANT.moveGenerator();

    @TempDir
    static Path made;

    private static short[] weights;

    @TempDir
    Path state;

    @BeforeAll
    static void correct() throws IOException {
        weights = new DataOption().read().weights(Mangala.VARIANT);
        correct(made, DRAWN).output();
    }

    /** Change this value only to one that {@code prove mangala} has printed. */
    @Test
    void theFingerprintIsThatOfTheCompleteProof() throws IOException {
        assertEquals(
                "aa22bc3076912b15d24b5b0ebb45460112bbf5af62e4a06ad6708eab59d8f9eb",
                MangalaProofOptions.fingerprint(weights, DataFiles.readGzip(new MangalaProofOptions().data)),
                "the proof is void: see docs/developers/proof.md");
    }

    @Test
    void theFingerprintLeavesOutOnlyWhatChoosesNoTurn() throws IOException {
        List<Path> sources = MangalaProofOptions.FINGERPRINT.sources(DataFiles.ROOT);
        Set<String> imported = new TreeSet<>();
        for (Path source : sources) {
            Pattern.compile("import muehle\\.[a-z.]+\\.(\\w+);")
                    .matcher(Files.readString(source))
                    .results()
                    .forEach(found -> imported.add(found.group(1)));
        }
        imported.removeIf(name -> sources.stream().anyMatch(source -> source.endsWith(name + ".java")));
        assertEquals(Set.of("InputException", "Side", "SowingVariant"), imported);
    }

    @Test
    void theProofVisitsEveryPositionOfThePlayersGamesAndNoneIsLostByThePagesRules() throws IOException {
        Repertoire repertoire = new Repertoire(GENERATOR, weights, new Corrections(data(made), weights));
        Set<Long> visited = new HashSet<>();
        for (Side side : Side.values()) {
            playAll(START, side, repertoire, new HashSet<>(), visited);
        }
        String out = prove(made).output();
        assertTrue(out.contains("Proved: no turn loses in any of " + visited.size() + " positions"), out);
    }

    private static void playAll(
            SowingState game, Side side, Repertoire repertoire, Set<String> seen, Set<Long> visited) {
        assertNotEquals(side.opponent(), game.result().winner(), game.turns()::toString);
        if (game.result().isOver() || !seen.add(game.position())) {
            return;
        }
        List<String> turns = new ArrayList<>(game.legalTurns());
        if (game.toMove() == side) {
            int[] board = MoveGenerator.board(game);
            turns.removeIf(turn -> !repertoire.allows(board, Integer.parseInt(turn) - 1));
            assertFalse(turns.isEmpty(), game::position);
            if (!repertoire.isEndgame(board)) {
                visited.add(MangalaWalk.key(board));
            }
        }
        turns.forEach(turn -> playAll(game.play(turn), side, repertoire, seen, visited));
    }

    /** The policy's own turn loses in the first position. */
    @Test
    void theProofFailsWhenOneCorrectionIsRemoved() throws IOException {
        byte[] data = data(made);
        byte[] first = Corrections.entry(MoveGenerator.board(START), 0);
        int header = Corrections.bytes(new byte[0][], FEW_STONES, weights).length;
        byte[][] entries = new byte[(data.length - header) / first.length][first.length];
        for (int i = 0; i < data.length - header; i++) {
            entries[i % entries.length][i / entries.length] = data[header + i];
        }
        assertArrayEquals(data, Corrections.bytes(entries, FEW_STONES, weights));
        byte[][] rest = Stream.of(entries)
                .filter(entry -> Arrays.mismatch(entry, first) < first.length - 1)
                .toArray(byte[][]::new);
        assertEquals(entries.length - 1, rest.length);
        DataFiles.writeGzip(file(state), Corrections.bytes(rest, FEW_STONES, weights));
        prove(state).assertRefused("keeps to the repertoire and loses in ");
    }

    @Test
    void interruptedWalksGoOnToTheSameResult() throws IOException {
        assertEquals(2, correct(state, DRAWN, "--max-positions", 100).exit());
        assertFalse(Files.exists(file(state)));
        correct(state, DRAWN).output();
        assertArrayEquals(data(made), data(state));

        Run begun = prove(state, "--max-positions", 100);
        assertEquals(2, begun.exit());
        assertFalse(begun.out().contains("Proved"));
        assertEquals(verdict(prove(made)), verdict(prove(state)));
    }

    @Test
    void badPositionsAndFilesAreRefusedByCause() throws IOException {
        correct(state, "1,1,1,1,1,1/6 1,1,1,1,1,1/30 w").assertRefused("needs a drawn position");
        prove(state).assertRefused("no such file");
        byte[] data = data(made);
        data[data.length / 2] ^= 1;
        for (byte[] damaged :
                List.of(data, new byte[3], Corrections.bytes(new byte[0][], FEW_STONES, new short[] {1}))) {
            DataFiles.writeGzip(file(state), damaged);
            prove(state).assertRefused("is damaged, or was made for another network");
        }
    }

    @Test
    void thePagesEndgameSearchAgreesWithTheTable() {
        int stones = 13;
        EndingTable table = EndingTable.computed(stones);
        Endgame endgame = new Endgame(GENERATOR, new PitNetwork(GENERATOR, weights));
        Dice dice = new Dice(1);
        int[] next = new int[MoveGenerator.CELLS];
        for (int i = 0; i < 2000; i++) {
            int[] board = MangalaWalk.board(-1);
            int pit = dice.below(6);
            board[pit]++;
            board[6 + dice.below(6)]++;
            for (int left = dice.below(stones - 1); left > 0; left--) {
                board[dice.below(12)]++;
            }
            board[MoveGenerator.OTHER_STORE] -= GENERATOR.inRow(board, 0) + GENERATOR.inRow(board, 6);
            boolean again = GENERATOR.sow(board, pit, next);
            int moversStore = next[MoveGenerator.OWN_STORE]
                    + table.share(PackedRows.rank(PackedRows.pack(next, 0), PackedRows.pack(next, 6)));
            int store = again ? moversStore : PackedRows.STONES - moversStore;
            assertTrue(endgame.secures(board, pit, store));
            assertFalse(endgame.secures(board, pit, store + 1));
        }
    }

    private static Run correct(Path folder, String from, Object... more) {
        List<Object> small =
                List.of("--tables", folder, "--table-stones=8", "--memory-bits=16", "--few-stones", FEW_STONES);
        return run(
                "correct",
                folder,
                from,
                Stream.concat(small.stream(), Stream.of(more)).toArray());
    }

    private static Run prove(Path folder, Object... more) {
        return run("prove", folder, DRAWN, more);
    }

    private static Run run(String command, Path folder, String from, Object... more) {
        Stream<Object> common =
                Stream.of(command, "mangala", "--state", folder, "--data", file(folder), "--from", from);
        return Run.of(Stream.concat(common, Stream.of(more)).toArray());
    }

    private static Path file(Path folder) {
        return folder.resolve(Mangala.PROOF_FILE);
    }

    private static byte[] data(Path folder) throws IOException {
        return DataFiles.readGzip(file(folder));
    }

    private static String verdict(Run run) {
        return run.output().substring(run.output().indexOf("Proved"));
    }
}
