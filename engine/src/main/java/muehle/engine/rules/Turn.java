package muehle.engine.rules;

import java.util.function.IntFunction;

/**
 * One player's action with its capture.
 *
 * @param from the point that the stone leaves, or {@link #NONE} when it comes from the hand
 * @param taken the point of the captured stone, or {@link #NONE}
 */
public record Turn(int from, int to, int taken) {
    public static final int NONE = -1;

    public Turn {
        if (from < NONE || to < 0 || taken < NONE || Math.max(from, Math.max(to, taken)) >= Board.POINTS) {
            throw new IllegalArgumentException("not points of the board: " + from + ", " + to + ", " + taken);
        }
    }

    public boolean isPlacement() {
        return from == NONE;
    }

    public boolean isCapture() {
        return taken != NONE;
    }

    /** The turn's text, such as {@code d2} or {@code d2-d3xa1}. */
    @Override
    public String toString() {
        return text(Board::name);
    }

    /** The same with the names of another board. */
    public String text(IntFunction<String> name) {
        return (isPlacement() ? "" : name.apply(from) + "-")
                + name.apply(to)
                + (isCapture() ? "x" + name.apply(taken) : "");
    }
}
