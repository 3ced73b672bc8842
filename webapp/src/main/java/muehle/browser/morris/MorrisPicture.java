package muehle.browser.morris;

import muehle.app.morris.Stones;
import muehle.browser.dom.El;
import muehle.engine.game.State;
import muehle.engine.nine.NineMensMorris;
import muehle.engine.rules.Board;
import muehle.engine.rules.Side;

/** A position of morris as a picture to print. */
public final class MorrisPicture {
    private static final int PIXELS = 2 * Geometry.SIZE;

    private MorrisPicture() {}

    public static El paint(State game) {
        Pen pen = new Pen();
        pen.reset(PIXELS, Geometry.SIZE);
        new SurfacePainter(pen).paint(true, true);
        StonePainter painter = new StonePainter(pen);
        Stones stones = Stones.of(NineMensMorris.game(game).position());
        for (int point = 0; point < Board.POINTS; point++) {
            Side owner = stones.ownerOf(point);
            if (owner != null) {
                painter.paint(owner, Geometry.x(point), Geometry.y(point), 0, 1);
            }
        }
        return pen.element();
    }
}
