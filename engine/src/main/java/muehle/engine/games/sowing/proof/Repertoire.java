package muehle.engine.games.sowing.proof;

import muehle.engine.games.sowing.MoveGenerator;
import muehle.engine.games.sowing.search.PitEvaluation;
import muehle.engine.games.sowing.search.PitNetwork;

/** The turns that Unbeatable may make in Mangala. A player who keeps to them from the start never loses. */
public final class Repertoire {
    private final MoveGenerator generator;
    private final Corrections corrections;
    private final Policy policy;
    private final Endgame endgame;

    public Repertoire(MoveGenerator generator, short[] weights, Corrections corrections) {
        this.generator = generator;
        this.corrections = corrections;
        PitEvaluation network = new PitNetwork(generator, weights);
        policy = new Policy(generator, network);
        endgame = new Endgame(generator, network);
    }

    /** Whether the policy's part is over, because few stones are left or half of all are in the mover's store. */
    public boolean isEndgame(int[] board) {
        return generator.inPlay(board) <= corrections.fewStones()
                || 2 * board[MoveGenerator.OWN_STORE] >= generator.stones;
    }

    /** Whether a pit, from 0, may be sown. In the endgame that is any which does not lose. */
    public boolean allows(int[] board, int pit) {
        return isEndgame(board)
                ? board[pit] > 0 && endgame.secures(board, pit, generator.stones / 2)
                : (pits(board) >> pit & 1) != 0;
    }

    /** A bit for each pit that may be sown before the endgame. There is at least one, whatever the data says. */
    public int pits(int[] board) {
        int filled = 0;
        for (int pit = 0; pit < generator.pits; pit++) {
            filled |= board[pit] > 0 ? 1 << pit : 0;
        }
        int corrected = corrections.pits(board) & filled;
        return corrected != 0 ? corrected : 1 << policy.pit(board);
    }

    /** The network's estimate, as a score. */
    public int margin(int[] board) {
        return policy.margin(board);
    }
}
