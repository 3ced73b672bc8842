package muehle.browser.morris;

import muehle.browser.board.Plank;
import muehle.engine.rules.Board;

/** Where things lie on a board that is {@link #SIZE} units wide, whatever its size in pixels. */
final class Geometry {
    static final int SIZE = Plank.SIZE;

    /** From one column or row to the next, and the width of a point's button. */
    static final int PITCH = 100;

    static final int STONE_RADIUS = 35;

    static final int MARGIN = 70;

    private Geometry() {}

    static int x(int point) {
        return MARGIN + PITCH * Board.column(point);
    }

    static int y(int point) {
        return SIZE - MARGIN - PITCH * Board.row(point);
    }

    /** The point whose button covers a spot, or -1. */
    static int pointAt(double x, double y) {
        return Board.pointAt(
                (int) Math.floor((x - MARGIN) / PITCH + 0.5), (int) Math.floor((SIZE - MARGIN - y) / PITCH + 0.5));
    }
}
