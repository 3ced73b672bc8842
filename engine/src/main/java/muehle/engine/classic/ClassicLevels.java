package muehle.engine.classic;

import muehle.engine.search.Clock;
import muehle.engine.search.Dice;
import muehle.engine.search.Limits;
import muehle.engine.search.Player;

/** The three levels that only search. */
public final class ClassicLevels {
    private static final int MEDIUM_DEPTH = 3;
    private static final int HARD_DEPTH = 8;
    private static final int HARD_MILLIS = 700;

    private ClassicLevels() {}

    /** Looks one turn ahead, and often plays at random. */
    public static Player easy(Dice dice) {
        return new EasyPlayer(dice, false);
    }

    /** Closes a mill, else blocks one, else plays at random. */
    public static Player casual(Dice dice) {
        return new EasyPlayer(dice, true);
    }

    /** Looks three turns ahead, and no limit makes it look further. */
    public static Player medium(Clock clock, Dice dice) {
        Player search = new Deepening(new AlphaBeta(false), clock, dice, MEDIUM_DEPTH);
        return (game, limits, progress) -> search.choose(
                game, new Limits(limits.millis(), Math.min(limits.depth(), MEDIUM_DEPTH), limits.nodes()), progress);
    }

    /** Looks eight turns ahead unless given a depth, and stops after 0.7 s unless given any limit. */
    public static Player hard(Clock clock, Dice dice) {
        Player search = new Deepening(new AlphaBeta(true), clock, dice, HARD_DEPTH);
        return (game, limits, progress) -> search.choose(
                game, limits.equals(Limits.LEVEL_DEFAULT) ? Limits.ofMillis(HARD_MILLIS) : limits, progress);
    }
}
