package muehle.engine.search;

import java.util.Arrays;
import muehle.engine.rules.Board;
import muehle.engine.rules.TurnCodes;

/** Guesses which turns are best, because alpha-beta prunes most when it tries those first. */
public final class TurnOrder {
    private static final int CODE_BITS = 15;
    private static final int CODE = (1 << CODE_BITS) - 1;
    private static final int FROM_AND_TO = 0x3FF;

    private static final int REMEMBERED = 1 << 15;
    private static final int CAPTURE = 1 << 14;
    private static final int URGENT = 1 << 13;
    private static final int KILLER = 1 << 12;

    /** For each ply, the turn that last refuted a sibling position. */
    private final int[] killers = new int[Lines.MAX_PLY];

    /** For each player and move, how much it has refuted so far. */
    private final int[] history = new int[2 * (FROM_AND_TO + 1)];

    public void forget() {
        Arrays.fill(killers, 0);
        Arrays.fill(history, 0);
    }

    /** Writes a rank into the high bits of each turn of the player with the stones {@code own}. */
    public void rank(int[] turns, int start, int end, int remembered, int own, int other, int ply) {
        // The points where a stone blocks a mill, and the opposing stones that are about to make one.
        int gaps = Board.millClosers(other) & ~(own | other);
        int urgent = gaps | (Board.neighbours(gaps) & other);
        for (int i = start; i < end; i++) {
            int turn = turns[i];
            int taken = TurnCodes.taken(turn);
            int rank = history[historyIndex(turn, ply)]
                    | (turn == killers[ply] ? KILLER : 0)
                    | (((taken != 0 ? taken : TurnCodes.moved(turn)) & urgent) != 0 ? URGENT : 0)
                    | (taken != 0 ? CAPTURE : 0)
                    | (turn == remembered ? REMEMBERED : 0);
            turns[i] = ranked(turn, rank);
        }
    }

    /** A turn with a rank of at most 16 bits, as {@link #pick} reads it. */
    public static int ranked(int turn, int rank) {
        return rank << CODE_BITS | turn;
    }

    public static int turn(int ranked) {
        return ranked & CODE;
    }

    /** Takes the best ranked turn out of those from {@code next} on. Most nodes need only one, so nothing is sorted. */
    public static int pick(int[] turns, int next, int end) {
        int best = next;
        for (int i = next + 1; i < end; i++) {
            if (turns[i] > turns[best]) {
                best = i;
            }
        }
        int ranked = turns[best];
        turns[best] = turns[next];
        return turn(ranked);
    }

    public void reward(int turn, int depth, int ply) {
        killers[ply] = turn;
        int index = historyIndex(turn, ply);
        history[index] += depth * depth;
        while (history[index] >= KILLER) {
            for (int i = 0; i < history.length; i++) {
                history[i] >>= 1;
            }
        }
    }

    private static int historyIndex(int turn, int ply) {
        return (turn & FROM_AND_TO) << 1 | (ply & 1);
    }
}
