package muehle.engine.rules;

/**
 * The rules that players may choose.
 *
 * @param flying whether a player with three stones may move to any empty point
 * @param drawAfter how many turns of the moving phase without a capture draw the game
 * @param protect a house rule, of which the fast players, their tables and the solver know only the usual value
 */
public record Rules(boolean flying, int drawAfter, Protect protect) {
    public static final Rules STANDARD = new Rules(true, 50);

    public Rules(boolean flying, int drawAfter) {
        this(flying, drawAfter, Protect.USUAL);
    }

    public Rules {
        if (drawAfter < 1) {
            throw new IllegalArgumentException("the draw limit must be at least 1, not " + drawAfter);
        }
    }
}
