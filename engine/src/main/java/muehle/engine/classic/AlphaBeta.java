package muehle.engine.classic;

import muehle.engine.rules.Bits;
import muehle.engine.rules.Board;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Threats;
import muehle.engine.rules.Turn;
import muehle.engine.rules.TurnCodes;
import muehle.engine.search.Budget;
import muehle.engine.search.RepetitionHistory;
import muehle.engine.search.Score;
import muehle.engine.search.Transpositions;
import muehle.engine.search.TreeSearch;
import muehle.engine.search.TurnOrder;

/** The tree search below the root: principal-variation alpha-beta on ints, with no allocation. */
public final class AlphaBeta extends TreeSearch {
    private final boolean followsCaptures;

    private RepetitionHistory history = new RepetitionHistory(Game.start(Rules.STANDARD));
    private Position position = Position.START;
    private boolean flying;
    private int drawAfter;
    private int unplaced;

    /** With {@code followsCaptures}, a line does not end while a mill can be closed. */
    public AlphaBeta(boolean followsCaptures) {
        this.followsCaptures = followsCaptures;
    }

    public void begin(Game game, Budget newBudget) {
        begin(newBudget);
        position = game.position();
        flying = game.rules().flying();
        drawAfter = game.rules().drawAfter();
        unplaced = position.unplaced();
        history = new RepetitionHistory(game);
    }

    /** The score of a turn at the root: exact if above {@code floor}, and otherwise an upper bound. */
    public int score(Turn turn, int depth, int floor) {
        Position next = position.after(turn);
        if (floor > -Score.MATE) {
            int bound = -search(next.own(), next.other(), next.quiet(), 1, depth - 1, -floor - 1, -floor);
            if (bound <= floor) {
                return bound;
            }
        }
        return -search(next.own(), next.other(), next.quiet(), 1, depth - 1, -Score.MATE, -floor);
    }

    /**
     * The score for the side to move: exact if between alpha and beta, an upper bound if at most alpha, a lower
     * bound if at least beta, and meaningless once the budget is spent.
     */
    private int search(int own, int other, int quiet, int ply, int depth, int alpha, int beta) {
        lines.clear(ply);
        if (!budget.allowsNode()) {
            return 0;
        }
        // 1. The end of the game. A loss outranks a draw, and a later loss is the lesser one.
        int toPlace = Math.max(0, unplaced - ply);
        int ownHand = toPlace + 1 >> 1;
        int stones = Bits.count(own) + ownHand;
        int empty = Board.ALL & ~(own | other);
        boolean anywhere = ownHand > 0 || (flying && stones == 3);
        if (stones < 3 || (!anywhere && (Board.neighbours(own) & empty) == 0)) {
            return ply - Score.MATE;
        }
        if (quiet >= drawAfter || history.repeats(own, other, quiet, ply)) {
            return 0;
        }
        // 2. The horizon.
        int standing = -Score.MATE;
        if (depth <= 0) {
            standing = fade(Evaluation.of(own, other, ownHand, toPlace >> 1, flying), quiet, drawAfter);
            if (!followsCaptures || standing >= beta || Threats.of(own, empty, anywhere) == 0) {
                return standing;
            }
        }
        // 3. No line from here can beat a win that is already quicker.
        if (alpha >= Score.MATE - ply - 1) {
            return alpha;
        }
        return expand(own, other, quiet, ply, Math.max(depth, 0), alpha, beta, standing);
    }

    /** Goes on where {@link #search} leaves off. At depth 0 the player may capture or keep {@code standing}. */
    private int expand(int own, int other, int quiet, int ply, int depth, int alpha, int beta, int standing) {
        // 4. The same position, reached by another order of turns.
        int toPlace = Math.max(0, unplaced - ply);
        int ownKey = own | toPlace << 24;
        int otherKey = other | quiet << 24;
        int slot = Transpositions.slot(ownKey, otherKey);
        boolean known = table.holds(slot, ownKey, otherKey);
        if (known && beta == alpha + 1 && table.decides(slot, depth, beta, ply)) {
            return table.score(slot, ply);
        }
        // 5. Each turn, the likeliest first. The others need only be shown to be no better.
        int start = ply * TurnCodes.MAX_TURNS;
        int end = TurnCodes.generate(own, other, toPlace + 1 >> 1, flying, turns, start);
        rank(start, end, known ? table.turn(slot) : 0, own, other, ply);
        int best = standing;
        for (int i = start; i < end && best < beta; i++) {
            int turn = TurnOrder.pick(turns, i, end);
            int taken = TurnCodes.taken(turn);
            if (depth == 0 && taken == 0) {
                continue;
            }
            int moved = own ^ TurnCodes.moved(turn);
            int nextQuiet = taken != 0 || toPlace > 0 ? 0 : quiet + 1;
            int floor = Math.max(alpha, best);
            int ceiling = i == start ? beta : floor + 1;
            int score = -search(other ^ taken, moved, nextQuiet, ply + 1, depth - 1, -ceiling, -floor);
            if (score >= ceiling && score < beta) {
                score = -search(other ^ taken, moved, nextQuiet, ply + 1, depth - 1, -beta, -floor);
            }
            if (budget.isSpent()) {
                return 0;
            }
            best = score > best ? prefer(turn, score, alpha, beta, ply) : best;
        }
        return remember(ownKey, otherKey, depth, alpha, beta, best, ply);
    }

    /** Scores fade as the draw limit nears, so that the side ahead makes progress. */
    static int fade(int score, int quiet, int drawAfter) {
        return score - score * quiet / drawAfter / 2;
    }
}
