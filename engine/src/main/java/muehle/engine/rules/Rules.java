package muehle.engine.rules;

/**
 * The two rules that players may choose.
 *
 * @param flying whether a player with three stones may move to any empty point
 * @param drawAfter how many turns of the moving phase without a capture draw the game
 */
public record Rules(boolean flying, int drawAfter) {
    public static final Rules STANDARD = new Rules(true, 50);

    public Rules {
        if (drawAfter < 1) {
            throw new IllegalArgumentException("the draw limit must be at least 1, not " + drawAfter);
        }
    }
}
