package muehle.tools.games.sowing;

import static muehle.engine.games.sowing.MoveGenerator.MOVER;
import static muehle.engine.games.sowing.MoveGenerator.OTHER_STORE;
import static muehle.engine.games.sowing.MoveGenerator.OWN_STORE;
import static muehle.tools.games.sowing.PackedRows.PITS;
import static muehle.tools.games.sowing.PackedRows.STONES;

import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import muehle.engine.games.sowing.mangala.Mangala;
import muehle.engine.games.sowing.proof.Corrections;
import muehle.engine.games.sowing.proof.Repertoire;
import muehle.tools.proof.ResumableWalk;
import muehle.tools.support.DataFiles;
import muehle.tools.support.Tool;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/**
 * {@code ./muehle prove mangala}: the repertoire plays against every reply, and a table judges each endgame that it
 * reaches. The table is computed afresh by plain minimax, so nothing rests on the solver's search or on its files.
 */
@Command(name = "mangala", description = "Checks that nobody can beat Unbeatable at Mangala. It needs no tables.")
public final class MangalaProveCommand extends Tool implements Callable<Integer> {
    @Mixin
    MangalaProofOptions options = new MangalaProofOptions();

    @Override
    public Integer call() throws IOException {
        short[] weights = new DataOption().read().weights(Mangala.VARIANT);
        byte[] bytes = DataFiles.readGzip(options.data);
        Corrections corrections = new Corrections(bytes, weights);
        String fingerprint = MangalaProofOptions.fingerprint(weights, bytes);
        Referee referee = new Referee(
                new Repertoire(Mangala.VARIANT.moveGenerator(), weights, corrections),
                EndingTable.computed(corrections.fewStones()));
        ResumableWalk<MangalaWalk.Guide> run = options.resume(
                new MangalaWalk(options.start(), corrections.fewStones(), referee), "prove-mangala.walk", fingerprint);
        return run.prove(referee, options.work.maxPositions(), options.start().position(), fingerprint, out());
    }

    private record Referee(Repertoire repertoire, EndingTable endings) implements MangalaWalk.Guide {
        @Override
        public int pits(int[] board) {
            return repertoire.pits(board);
        }

        @Override
        public void ends(int[] board) {
            int store = board[OWN_STORE]
                    + endings.share(PackedRows.rank(PackedRows.pack(board, 0), PackedRows.pack(board, PITS)));
            boolean ours = board[MOVER] == 0;
            if ((ours ? store : STONES - store) < STONES / 2) {
                throw new IllegalArgumentException("Not proved: " + (ours ? "White" : "Black")
                        + " keeps to the repertoire and loses in " + side(board, 0, OWN_STORE)
                        + side(board, PITS, OTHER_STORE) + "w");
            }
        }

        private static String side(int[] board, int first, int store) {
            return Arrays.stream(board, first, first + PITS)
                    .mapToObj(String::valueOf)
                    .collect(Collectors.joining(",", "", "/" + board[store] + " "));
        }
    }
}
