package muehle.browser.morris;

import static muehle.browser.morris.Geometry.MARGIN;
import static muehle.browser.morris.Geometry.PITCH;
import static muehle.browser.morris.Geometry.SIZE;

import muehle.engine.rules.Bits;
import muehle.engine.rules.Board;
import muehle.engine.search.Dice;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Paints what does not move: wood or stone, the lines cut into it, and the coordinates. */
final class SurfacePainter {
    private static final int GRAIN_LINES = 120;
    private static final int GRAIN_STEP = 20;
    private static final int SPECKS = 700;
    private static final int VEINS = 9;

    private final Pen pen;
    private final CanvasRenderingContext2D context;

    SurfacePainter(Pen pen) {
        this.pen = pen;
        this.context = pen.context();
    }

    void paint(boolean wooden, boolean coordinates) {
        // The same seed gives every player the same plank.
        Dice dice = new Dice(9);
        context.setFillStyle(
                wooden
                        ? pen.slope(0, SIZE, "#ecc890", "#e0b476", "#d3a261")
                        : pen.slope(0, SIZE, "#c3d0d4", "#aebec5", "#9fb0b9"));
        context.fillRect(0, 0, SIZE, SIZE);
        if (wooden) {
            grain(dice);
        } else {
            speckle(dice);
        }
        pen.alpha(1);
        String ink = wooden ? "#4a2c12" : "#25343d";
        grid(1.6, "#ffffff70");
        grid(0, ink);
        for (int i = 0; coordinates && i < 7; i++) {
            pen.text("abcdefg".substring(i, i + 1), MARGIN + PITCH * i, SIZE - 15, 18, ink);
            pen.text("7654321".substring(i, i + 1), 14, MARGIN + PITCH * i + 1, 18, ink);
        }
    }

    /** Growth rings: long waves that part around a heart, each of its own width and depth. */
    private void grain(Dice dice) {
        for (int line = 0; line < GRAIN_LINES; line++) {
            double base = (SIZE + 80.0) * line / GRAIN_LINES - 40 + dice.below(6);
            double offHeart = (base - 400) / 110;
            double swell = 75 * offHeart * Math.exp(-offHeart * offHeart);
            double phase = dice.below(60) / 10.0;
            context.beginPath();
            for (int x = 0; x <= SIZE; x += GRAIN_STEP) {
                double along = (x - 430) / 210.0;
                double wave = 9 * Math.sin(x / 170.0 + base / 130) + 0.8 * Math.sin(x / 37.0 + phase);
                context.lineTo(x, base + wave + swell * Math.exp(-along * along));
            }
            boolean broad = line % 7 == 0;
            pen.alpha((broad ? 3 + dice.below(4) : 4 + dice.below(13)) / 100.0);
            pen.stroke(broad ? 8 + dice.below(14) : 0.6 + dice.below(14) / 10.0, line % 5 == 1 ? "#fff0cf" : "#8d5520");
        }
    }

    private void speckle(Dice dice) {
        for (int vein = 0; vein < VEINS; vein++) {
            double y = dice.below(SIZE + 300) - 300;
            context.beginPath();
            for (int x = 0; x <= SIZE; x += GRAIN_STEP) {
                y += dice.below(26) - 5;
                context.lineTo(x, y);
            }
            pen.alpha(0.05);
            pen.stroke(10 + dice.below(30), "#fff");
            pen.alpha(0.14);
            pen.stroke(1.2, "#fff");
        }
        for (int speck = 0; speck < SPECKS; speck++) {
            pen.alpha((5 + dice.below(14)) / 100.0);
            context.setFillStyle(speck % 2 == 0 ? "#fff" : "#25343d");
            context.fillRect(dice.below(SIZE), dice.below(SIZE), 1 + dice.below(3), 1 + dice.below(2));
        }
    }

    /** The lines and points; drawn light and lower down first, they look cut in. */
    private void grid(double shift, String colour) {
        context.save();
        context.translate(shift, shift);
        for (int point = 0; point < Board.POINTS; point++) {
            for (int rest = Board.neighbours(1 << point) >> point << point; rest != 0; rest &= rest - 1) {
                pen.link(point, Bits.first(rest), 4.5, colour);
            }
            pen.disc(Geometry.x(point), Geometry.y(point), 10, colour);
        }
        context.restore();
    }
}
