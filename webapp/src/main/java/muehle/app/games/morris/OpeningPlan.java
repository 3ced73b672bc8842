package muehle.app.games.morris;

import muehle.app.text.Phrase;
import muehle.engine.games.morris.Layout;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Board;
import muehle.engine.rules.Position;
import muehle.engine.rules.Turn;

/** What an early placement is for, read off the board. */
final class OpeningPlan {
    private static final int MIDDLE_RING = 0x00FF00;

    private OpeningPlan() {}

    static Phrase of(Position before, Turn turn) {
        Position after = before.after(turn);
        int point = 1 << turn.to();
        int threats = threats(after);
        int forks = Board.forks(after.other(), after.empty()) & ~Board.forks(before.own(), before.empty());
        int ways = ways(turn);
        if (turn.isCapture()) {
            return reason("closes-mill", turn, 0);
        }
        if ((Board.millClosers(before.other()) & point) != 0) {
            return reason("blocks-mill", turn, 0);
        }
        if (threats != 0) {
            return Bits.count(threats) > 1 ? reason("double-threat", turn, threats) : Phrase.of("openings.plan.threat");
        }
        if ((Board.forks(before.other(), before.empty()) & point) != 0) {
            return reason("stops-fork", turn, 0);
        }
        if (forks != 0 && ways < 4) {
            return reason("prepares-fork", turn, forks);
        }
        String corner = (point & MIDDLE_RING) == 0 ? "corner" : "middleCorner";
        return Phrase.of("openings.plan." + (ways == 4 ? "crossing" : ways == 3 ? "side" : corner));
    }

    /** The points on which the player who has just placed could close a mill. */
    static int threats(Position after) {
        return Board.millClosers(after.other()) & after.empty();
    }

    /** How many neighbours the turn's point has. */
    static int ways(Turn turn) {
        return Bits.count(Board.neighbours(1 << turn.to()));
    }

    private static Phrase reason(String id, Turn turn, int points) {
        return Phrase.of("hint.reason." + id, turn.toString(), String.join(", ", Layout.NINE.names(points)));
    }
}
