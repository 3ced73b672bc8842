package muehle.browser.board;

import muehle.engine.search.Dice;
import org.teavm.jso.canvas.CanvasGradient;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Paints the wood or the stone that every board is made of, as a square of {@link #SIZE} units. */
public final class BoardTexture {
    public static final int SIZE = 740;

    private static final int GRAIN_LINES = 120;
    private static final int GRAIN_STEP = 20;
    private static final int SPECKS = 700;
    private static final int VEINS = 9;

    private final CanvasRenderingContext2D context;

    public BoardTexture(CanvasRenderingContext2D context) {
        this.context = context;
    }

    public void paint(boolean wooden) {
        // The same seed gives every player the same plank.
        Dice dice = new Dice(9);
        CanvasGradient light = context.createLinearGradient(0, 0, SIZE, SIZE);
        light.addColorStop(0, wooden ? "#ecc890" : "#c3d0d4");
        light.addColorStop(0.5, wooden ? "#e0b476" : "#aebec5");
        light.addColorStop(1, wooden ? "#d3a261" : "#9fb0b9");
        context.setFillStyle(light);
        context.fillRect(0, 0, SIZE, SIZE);
        if (wooden) {
            grain(dice);
        } else {
            speckle(dice);
        }
        context.setGlobalAlpha(1);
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
            context.setGlobalAlpha((broad ? 3 + dice.below(4) : 4 + dice.below(13)) / 100.0);
            stroke(broad ? 8 + dice.below(14) : 0.6 + dice.below(14) / 10.0, line % 5 == 1 ? "#fff0cf" : "#8d5520");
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
            context.setGlobalAlpha(0.05);
            stroke(10 + dice.below(30), "#fff");
            context.setGlobalAlpha(0.14);
            stroke(1.2, "#fff");
        }
        for (int speck = 0; speck < SPECKS; speck++) {
            context.setGlobalAlpha((5 + dice.below(14)) / 100.0);
            context.setFillStyle(speck % 2 == 0 ? "#fff" : "#25343d");
            context.fillRect(dice.below(SIZE), dice.below(SIZE), 1 + dice.below(3), 1 + dice.below(2));
        }
    }

    private void stroke(double width, String colour) {
        context.setLineWidth(width);
        context.setStrokeStyle(colour);
        context.stroke();
    }
}
