package muehle.engine.search;

import java.util.List;
import muehle.engine.rules.Turn;
import muehle.engine.rules.TurnCodes;

/** What the classic alpha-beta search and Master's learn on their way, and how they note it. */
public abstract class TreeSearch {
    protected final Transpositions table = new Transpositions();
    protected final Lines lines = new Lines();

    /** Room for the turns of each ply. */
    protected final int[] turns = new int[Lines.MAX_PLY * TurnCodes.MAX_TURNS];

    protected Budget budget = new Budget(() -> 0, Limits.LEVEL_DEFAULT);

    private final TurnOrder order = new TurnOrder();
    private final int[] bestTurns = new int[Lines.MAX_PLY];

    /** The turn whose exact score was asked last, with the expected play after it. */
    public final List<Turn> line(Turn first) {
        return lines.after(first);
    }

    /** Forgets the last search. */
    public final void begin(Budget newBudget) {
        budget = newBudget;
        table.forget();
        order.forget();
    }

    /** Opens a position by ranking its turns, of which none is the best yet. */
    protected final void rank(int start, int end, int remembered, int own, int other, int ply) {
        bestTurns[ply] = 0;
        order.rank(turns, start, end, remembered, own, other, ply);
    }

    /** Notes a turn that is the best so far, and returns its score. */
    protected final int prefer(int turn, int score, int alpha, int beta, int ply) {
        bestTurns[ply] = turn;
        if (score > alpha && score < beta) {
            lines.extend(ply, turn);
        }
        return score;
    }

    /** Closes a position by remembering what was learnt, and returns its score. */
    protected final int remember(int ownKey, int otherKey, int depth, int alpha, int beta, int best, int ply) {
        if (best >= beta) {
            order.reward(bestTurns[ply], depth, ply);
        }
        table.store(ownKey, otherKey, bestTurns[ply], depth, alpha, beta, best, ply);
        return best;
    }
}
