package muehle.engine.games.nine;

import java.util.List;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Turn;
import muehle.engine.rules.TurnCodes;
import muehle.engine.search.Lines;
import muehle.engine.search.RepetitionHistory;
import muehle.engine.search.TurnOrder;

/**
 * Counts stones a few turns ahead. It tries every turn and knows nothing else, so what it finds is forced, and is what
 * a player could have worked out. A {@code depth} counts the turns of both sides, the given one included.
 */
final class CaptureSearch {
    /** Two turns for each side: a threat, the answer, and the mill. */
    static final int NEAR = 4;

    static final int FAR = 6;

    /** The gain, in stones, that stands for a won game. */
    static final int GAME = 10;

    /** A capture scores this, less a point for each turn that it is away: so mills are closed, and blocked, at once. */
    private static final int STONE = 100;

    private static final int BEYOND = 2 * GAME * STONE;

    private final Game game;
    private final RepetitionHistory history;
    private final int unplaced;
    private final TurnOrder order = new TurnOrder();
    private final Lines lines = new Lines();
    private final int[] turns = new int[(FAR + 1) * TurnCodes.MAX_TURNS];

    CaptureSearch(Game game) {
        this.game = game;
        history = new RepetitionHistory(game);
        unplaced = game.position().unplaced();
    }

    /** How many stones more the mover takes than loses; {@link #GAME} or its negative if the game is decided. */
    int gain(Turn turn, int depth) {
        int stones = Math.floorDiv(score(turn, depth, -BEYOND, BEYOND) + STONE / 2, STONE);
        return Math.abs(stones) > FAR ? Integer.signum(stones) * GAME : stones;
    }

    /** Whether the {@link #gain} is at least so great, which is quicker to find. */
    boolean gains(Turn turn, int depth, int stones) {
        // The stones taken on the way to the end make no difference.
        int least = stones > FAR ? FAR + 1 : stones <= -GAME ? -2 * GAME : Math.max(stones, -FAR);
        int bar = least * STONE - STONE / 2;
        return score(turn, depth, bar - 1, bar) >= bar;
    }

    /** The turn, and the best play after it up to its last capture or the end of the game. */
    List<Turn> line(Turn turn, int depth) {
        boolean decided = Math.abs(gain(turn, depth)) == GAME;
        List<Turn> line = lines.after(turn);
        while (!decided && line.size() > 2 && !line.get(line.size() - 1).isCapture()) {
            line.remove(line.size() - 1);
        }
        return line;
    }

    private int score(Turn turn, int depth, int alpha, int beta) {
        Position at = game.position();
        return play(at.own(), at.other(), at.quiet(), TurnCodes.encode(turn), 0, depth, alpha, beta);
    }

    private int play(int own, int other, int quiet, int turn, int ply, int depth, int alpha, int beta) {
        int taken = TurnCodes.taken(turn);
        int gain = taken == 0 ? 0 : STONE - ply;
        int nextQuiet = taken != 0 || ply < unplaced ? 0 : quiet + 1;
        int moved = own ^ TurnCodes.moved(turn);
        return gain - search(other ^ taken, moved, nextQuiet, ply + 1, depth - 1, gain - beta, gain - alpha);
    }

    /** Exact between alpha and beta, and otherwise a bound. */
    private int search(int own, int other, int quiet, int ply, int depth, int alpha, int beta) {
        lines.clear(ply);
        SideView player = new SideView(
                own, other, (Math.max(0, unplaced - ply) + 1) >> 1, game.rules().flying());
        if (Bits.count(own) + player.inHand() < 3 || player.reach() == 0) {
            return 10 * ply - GAME * STONE - STONE;
        }
        boolean drawn = quiet >= game.rules().drawAfter() || history.repeats(own, other, quiet, ply);
        if (drawn || depth == 0 || (depth == 1 && player.threats() == 0)) {
            return 0;
        }
        int start = ply * TurnCodes.MAX_TURNS;
        int end = TurnCodes.generate(own, other, player.inHand(), player.flying(), turns, start);
        order.rank(turns, start, end, 0, own, other, ply);
        int best = -BEYOND;
        for (int i = start; i < end && best < beta; i++) {
            int turn = TurnOrder.pick(turns, i, end);
            int score = play(own, other, quiet, turn, ply, depth, Math.max(alpha, best), beta);
            if (score > best) {
                best = score;
                lines.extend(ply, turn);
            }
        }
        return best;
    }
}
