package muehle.engine.games.nine.proof;

import muehle.engine.rules.Board;
import muehle.engine.rules.Threats;
import muehle.engine.rules.TurnCodes;

/** What a few shifts tell about a turn. It orders the turns, and spares the network where we are far ahead. */
final class TurnHeuristic {
    private static final int CAPTURE = 360;
    /** Leaves a mill to close that the opponent cannot stop. */
    private static final int FORCING = 200;
    /** Leaves the opponent no mill to close. */
    private static final int CALM = 200;

    /** Keeps the small terms positive, and is more than they can add up to. */
    private static final int LEVEL = 64;

    /** An obvious turn leaves us this many stones ahead, and this many slides. */
    private static final int LEAD = 3;

    private static final int ROOM = 5;

    private static final int CODE_BITS = 15;

    private TurnHeuristic() {}

    /** Writes each turn with its score above its code, and tells how many there are. */
    static int rank(int own, int other, int unplaced, int[] scoredTurns) {
        int count = TurnCodes.generate(own, other, (unplaced + 1) / 2, true, scoredTurns, 0);
        for (int i = 0; i < count; i++) {
            scoredTurns[i] |= score(own, other, unplaced, scoredTurns[i]) << CODE_BITS;
        }
        return count;
    }

    /** Brings the best turn from an index on to that index, and gives it. Few turns need a full sort. */
    static int bringForward(int[] scoredTurns, int index, int count) {
        int best = scoredTurns[index];
        for (int i = index + 1; i < count; i++) {
            int lower = Math.min(best, scoredTurns[i]);
            best = Math.max(best, scoredTurns[i]);
            scoredTurns[i] = lower;
        }
        scoredTurns[index] = best;
        return best;
    }

    static int turn(int scoredTurn) {
        return scoredTurn & ((1 << CODE_BITS) - 1);
    }

    /** A positive number, higher for a more promising turn. */
    private static int score(int own, int other, int unplaced, int turn) {
        int ours = own ^ TurnCodes.moved(turn);
        int theirs = other ^ TurnCodes.taken(turn);
        int empty = Board.ALL & ~(ours | theirs);
        int score = LEVEL
                + (theirs != other ? CAPTURE : 0)
                + Board.slides(ours, empty)
                - Board.slides(theirs, empty)
                + Integer.bitCount(Board.millClosers(ours) & empty)
                - 2 * Integer.bitCount(Board.millClosers(theirs) & empty);
        if (Threats.of(theirs, empty, unplaced > 1) != 0) {
            return score;
        }
        int threats = Threats.of(ours, empty, unplaced > 2);
        int guarded = unplaced > 1 ? empty : Board.neighbours(theirs);
        boolean forcing = (threats & ~guarded) != 0 || Integer.bitCount(threats) > 1;
        return score + CALM + (forcing ? FORCING : threats != 0 ? 3 : 0);
    }

    /** Whether a turn takes nothing and lets the opponent take. */
    static boolean isCareless(int scoredTurn) {
        return scoredTurn >> CODE_BITS < CALM;
    }

    /** Whether a turn needs no second look: it presses on calmly, well ahead and with room to move. */
    static boolean isObvious(int own, int other, int unplaced, int scoredTurn) {
        int ours = own ^ TurnCodes.moved(turn(scoredTurn));
        int theirs = other ^ TurnCodes.taken(turn(scoredTurn));
        int lead = Integer.bitCount(ours) - Integer.bitCount(theirs) - (unplaced > 0 ? 1 - unplaced % 2 : 0);
        // Two ahead are enough where Master will choose the capture anyway.
        boolean twoAreEnough = unplaced == 0 && Integer.bitCount(theirs) == 5;
        return scoredTurn >> CODE_BITS >= CALM + (theirs != other ? CAPTURE : FORCING)
                && lead >= (twoAreEnough ? 2 : LEAD)
                && Board.slides(ours, Board.ALL & ~(ours | theirs)) >= ROOM;
    }
}
