package muehle.app.play;

import java.util.List;
import muehle.engine.notation.Words;

/**
 * How much time a clock gives.
 *
 * @param minutes for each player; 0 for no clock
 * @param increment the seconds that each turn adds
 */
public record TimeControl(int minutes, int increment) {
    public static final TimeControl OFF = new TimeControl(0, 0);

    public static final List<String> PRESETS = List.of("off", "3+2", "5+3", "10+5", "15+10");

    /** The most minutes, and the most seconds of increment. */
    public static final int LIMIT = 180;

    /** Reads a text such as {@code 5+3}. Any other, and one beyond the limit, is {@link #OFF}. */
    public static TimeControl parse(String text) {
        int plus = text.indexOf('+');
        int minutes = plus < 0 ? 0 : Words.wholeNumber(text.substring(0, plus));
        int increment = Words.wholeNumber(text.substring(plus + 1));
        return minutes < 1 || minutes > LIMIT || increment < 0 || increment > LIMIT
                ? OFF
                : new TimeControl(minutes, increment);
    }

    public boolean isOn() {
        return minutes > 0;
    }

    public String text() {
        return isOn() ? minutes + "+" + increment : "off";
    }
}
