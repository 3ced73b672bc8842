package muehle.engine.search;

/** Search scores, for the side to move: hundredths of a stone, or near {@link #MATE} for a forced end. */
public final class Score {
    /** A win in n turns scores {@code MATE - n}, a loss the negative of that. */
    public static final int MATE = 30_000;

    private static final int LONGEST_MATE = 1000;

    private Score() {}

    public static boolean isMate(int score) {
        return Math.abs(score) > MATE - LONGEST_MATE;
    }

    /** The protocol's form: {@code cp N}, or {@code mate N} in turns. */
    public static String text(int score) {
        return isMate(score) ? "mate " + (score > 0 ? MATE - score : -MATE - score) : "cp " + score;
    }
}
