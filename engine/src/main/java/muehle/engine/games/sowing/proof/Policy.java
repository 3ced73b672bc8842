package muehle.engine.games.sowing.proof;

import muehle.engine.games.sowing.MoveGenerator;
import muehle.engine.games.sowing.search.PitEvaluation;

/** Picks the turn that Master's network likes best after all extra turns. It depends on nothing but the board. */
public final class Policy {
    /** From this expected margin on, the policy hurries to fill its store, which keeps the proof small. */
    public static final int SAFE_MARGIN = 6 * PitEvaluation.STONE;

    private static final int HASTE = 2 * PitEvaluation.STONE;

    private final MoveGenerator generator;
    private final PitEvaluation network;

    /** Each extra turn puts a stone into the store, which bounds their number. */
    private final int[][] boards;

    public Policy(MoveGenerator generator, PitEvaluation network) {
        this.generator = generator;
        this.network = network;
        boards = new int[generator.stones + 1][MoveGenerator.CELLS];
    }

    /** The pit to sow, from 0, in a game that is not over. */
    public int pit(int[] board) {
        int bestPit = 0;
        int best = Integer.MIN_VALUE;
        for (int pit = 0; pit < generator.pits; pit++) {
            int merit = merit(board, pit, 0);
            if (merit > best) {
                best = merit;
                bestPit = pit;
            }
        }
        return bestPit;
    }

    /** The final margin that the network expects for the side to move. */
    public int margin(int[] board) {
        return PitEvaluation.STONE * MoveGenerator.lead(board) + network.of(board);
    }

    private int merit(int[] board, int pit, int ply) {
        if (board[pit] == 0) {
            return Integer.MIN_VALUE;
        }
        int[] next = boards[ply];
        if (!generator.sow(board, pit, next)) {
            return merit(-margin(next), next[MoveGenerator.OTHER_STORE]);
        }
        if (!generator.goesOn(next)) {
            return merit(margin(next), next[MoveGenerator.OWN_STORE]);
        }
        int best = Integer.MIN_VALUE;
        for (int further = 0; further < generator.pits; further++) {
            best = Math.max(best, merit(next, further, ply + 1));
        }
        return best;
    }

    private int merit(int margin, int store) {
        if (margin < SAFE_MARGIN) {
            return margin;
        }
        return 2 * store >= generator.stones ? Integer.MAX_VALUE : margin + HASTE * store;
    }
}
