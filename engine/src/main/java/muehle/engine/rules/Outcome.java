package muehle.engine.rules;

import org.jspecify.annotations.Nullable;

/** How a game stands on the board, and why. */
public enum Outcome {
    ONGOING(null),
    WHITE_WINS_ON_STONES(Side.WHITE),
    WHITE_WINS_BY_BLOCKADE(Side.WHITE),
    BLACK_WINS_ON_STONES(Side.BLACK),
    BLACK_WINS_BY_BLOCKADE(Side.BLACK),
    DRAW_BY_REPETITION(null),
    DRAW_BY_LIMIT(null);

    private final @Nullable Side winner;

    Outcome(@Nullable Side winner) {
        this.winner = winner;
    }

    public @Nullable Side winner() {
        return winner;
    }

    public boolean isOver() {
        return this != ONGOING;
    }

    public boolean isDraw() {
        return isOver() && winner == null;
    }

    /** One of {@code 1-0}, {@code 0-1}, {@code 1/2-1/2} and {@code *}. */
    public String result() {
        if (winner == null) {
            return isOver() ? "1/2-1/2" : "*";
        }
        return winner == Side.WHITE ? "1-0" : "0-1";
    }
}
