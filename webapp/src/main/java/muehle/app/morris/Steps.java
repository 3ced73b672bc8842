package muehle.app.morris;

import muehle.engine.rules.Bits;
import muehle.engine.rules.Board;

/** Where the arrow keys lead. */
public final class Steps {
    private Steps() {}

    /** The point linked to {@code point} in a direction, each part -1, 0 or 1; {@code point} where no line leads. */
    public static int along(int point, int right, int up) {
        for (int rest = Board.neighbours(1 << point); rest != 0; rest &= rest - 1) {
            int next = Bits.first(rest);
            if (Integer.signum(Board.column(next) - Board.column(point)) == right
                    && Integer.signum(Board.row(next) - Board.row(point)) == up) {
                return next;
            }
        }
        return point;
    }
}
