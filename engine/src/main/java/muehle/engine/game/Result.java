package muehle.engine.game;

import muehle.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * How a game stands, and why.
 *
 * @param winner null in a draw, and while the game goes on
 * @param reason one of the constants here, or a word of the game's own rules such as {@code blockade}; empty while
 *     the game goes on
 */
public record Result(@Nullable Side winner, String reason) {
    public static final Result ONGOING = new Result(null, "");

    public static final String RESIGNED = "resigned";

    public static final String AGREED = "agreed";

    public static final String TIME = "time";

    /** A record gives the result of an unfinished board, and does not say how it came about. */
    public static final String RECORDED = "recorded";

    public static Result resignedBy(Side loser) {
        return new Result(loser.opponent(), RESIGNED);
    }

    /** Reads what {@link #text} writes; any other text stands for a game that goes on. */
    public static Result parse(String text, String reason) {
        if (text.equals("1-0") || text.equals("0-1")) {
            return new Result(text.equals("1-0") ? Side.WHITE : Side.BLACK, reason);
        }
        return text.equals("1/2-1/2") ? new Result(null, reason) : ONGOING;
    }

    public boolean isOver() {
        return !reason.isEmpty();
    }

    public boolean isDraw() {
        return isOver() && winner == null;
    }

    /** One of {@code 1-0}, {@code 0-1}, {@code 1/2-1/2} and {@code *}. */
    public String text() {
        if (winner == null) {
            return isOver() ? "1/2-1/2" : "*";
        }
        return winner == Side.WHITE ? "1-0" : "0-1";
    }
}
