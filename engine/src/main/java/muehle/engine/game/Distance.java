package muehle.engine.game;

/**
 * How far away a proven win is. A table gives the exact distance; a forced line may not be the shortest.
 *
 * @param turns the winner's own turns, as puzzles count them; in sowing, with its extra turns, those of both players
 * @param toEnd whether the game is then decided; otherwise a stone is taken then, or a player is blocked
 */
public record Distance(int turns, boolean toEnd) {
    /** From the turns of both players, who take turns. */
    public static Distance ofPlies(int plies, boolean toEnd) {
        return new Distance((plies + 1) / 2, toEnd);
    }
}
