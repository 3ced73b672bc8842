package muehle.browser.train;

import muehle.app.train.Mills;
import muehle.browser.dom.El;
import muehle.engine.game.BoardAnnotation;
import muehle.engine.games.morris.Layout;
import muehle.engine.games.morris.MorrisState;
import muehle.engine.rules.Arrangement;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Turn;

/** A morris board after a turn: its mills, the way the stone came, and the one it took. */
final class MillsPicture {
    private static final int SIDE = 240;
    private static final int MARGIN = 26;
    private static final int STONE = 14;

    private final Drawing drawing = new Drawing("mills", 2 * MARGIN + SIDE, 2 * MARGIN + SIDE);
    private final MorrisState game;
    private final Layout layout;

    MillsPicture(MorrisState game) {
        this.game = game;
        layout = game.layout();
    }

    El draw() {
        StringBuilder links = new StringBuilder();
        for (int point = 0; point < layout.points(); point++) {
            for (int other = 0; other < point; other++) {
                links.append(Bits.has(layout.neighbours(point), other) ? line(point, other) : "");
            }
        }
        drawing.path("lines", links.toString());
        for (BoardAnnotation mill : Mills.of(game, false)) {
            int from = layout.turn(mill.points().get(0)).to();
            drawing.path(
                    mill.kind(), line(from, layout.turn(mill.points().get(2)).to()));
        }
        Arrangement stones = game.arrangement();
        for (int point = 0; point < layout.points(); point++) {
            String look =
                    Bits.has(stones.white(), point) ? "white" : Bits.has(stones.black(), point) ? "black" : "spot";
            drawing.disc(look, x(point), y(point), look.equals("spot") ? 4 : STONE);
        }
        if (game.length() > 0) {
            drawTurn(layout.turn(game.lastTurn()));
        }
        return drawing.element();
    }

    /** With the names of the columns and rows, which lie in a wider margin. */
    El labelled() {
        for (int i = 0; i < layout.width(); i++) {
            int along = SIDE * i / (layout.width() - 1);
            drawing.text("label", MARGIN + along, 2 * MARGIN + SIDE, "" + (char) ('a' + i));
            drawing.text("label", 0, MARGIN + SIDE - along, "" + (i + 1));
        }
        return draw().attr("viewBox", "-12 0 304 304");
    }

    private void drawTurn(Turn turn) {
        drawing.disc("ring", x(turn.to()), y(turn.to()), STONE + 3);
        if (!turn.isPlacement()) {
            drawing.arrow(x(turn.from()), y(turn.from()), x(turn.to()), y(turn.to()), STONE + 5);
        }
        if (turn.isCapture()) {
            drawing.disc("black gone", x(turn.taken()), y(turn.taken()), STONE);
            drawing.path("cross", "M" + (x(turn.taken()) - 12) + " " + (y(turn.taken()) - 12) + "l24 24m0-24-24 24");
        }
    }

    private String line(int from, int to) {
        return "M" + x(from) + " " + y(from) + "L" + x(to) + " " + y(to);
    }

    private int x(int point) {
        return MARGIN + SIDE * layout.column(point) / (layout.width() - 1);
    }

    private int y(int point) {
        return MARGIN + SIDE - SIDE * layout.row(point) / (layout.width() - 1);
    }
}
