package muehle.engine.proof;

import muehle.engine.rules.Board;
import muehle.engine.rules.Threats;
import muehle.engine.rules.TurnCodes;

/** What a few shifts tell about a turn. It orders the turns, and spares the network where we are far ahead. */
final class Glance {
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

    private Glance() {}

    /** A positive number, higher for a more promising turn. */
    static int score(int own, int other, int unplaced, int turn) {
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

    /** Whether a turn with this score takes nothing and lets the opponent take. */
    static boolean isCareless(int score) {
        return score < CALM;
    }

    /** Whether a turn with this score needs no second look: it presses on calmly, well ahead and with room to move. */
    static boolean isObvious(int own, int other, int unplaced, int turn, int score) {
        int ours = own ^ TurnCodes.moved(turn);
        int theirs = other ^ TurnCodes.taken(turn);
        int lead = Integer.bitCount(ours) - Integer.bitCount(theirs) - (unplaced > 0 ? 1 - unplaced % 2 : 0);
        // Two ahead are enough with all nine stones, and where Master will choose the capture anyway.
        boolean twoAreEnough = unplaced == 0 && (Integer.bitCount(ours) == 9 || Integer.bitCount(theirs) == 5);
        return score >= CALM + (theirs != other ? CAPTURE : FORCING)
                && lead >= (twoAreEnough ? 2 : LEAD)
                && Board.slides(ours, Board.ALL & ~(ours | theirs)) >= ROOM;
    }
}
