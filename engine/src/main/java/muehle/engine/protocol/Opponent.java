package muehle.engine.protocol;

import java.util.function.Function;
import muehle.engine.classic.ClassicLevels;
import muehle.engine.search.Clock;
import muehle.engine.search.Dice;
import muehle.engine.search.Level;
import muehle.engine.search.Player;
import org.jspecify.annotations.Nullable;

/** The level and seed that the options have chosen, and the player made from them when one is needed. */
final class Opponent {
    private final Clock clock;
    private final Function<Dice, Player> master;
    private Level level = Level.HARD;
    private int seed;
    private boolean seedIsFixed;
    private @Nullable Player player;

    Opponent(Clock clock, int seed, Function<Dice, Player> master) {
        this.clock = clock;
        this.seed = seed;
        this.master = master;
    }

    /** Makes the player at once, so that a Master without its data is refused before anything changes. */
    void setLevel(Level newLevel) {
        if (newLevel != level) {
            player = create(newLevel);
            level = newLevel;
        }
    }

    void fixSeed(int newSeed) {
        seed = newSeed;
        seedIsFixed = true;
        player = null;
    }

    /** A fixed seed plays the same game again; otherwise each game is different. */
    void newGame() {
        seed += seedIsFixed ? 0 : 1;
        player = null;
    }

    Player player() {
        if (player == null) {
            player = create(level);
        }
        return player;
    }

    private Player create(Level wanted) {
        Dice dice = new Dice(seed);
        return switch (wanted) {
            case EASY -> ClassicLevels.easy(dice);
            case MEDIUM -> ClassicLevels.medium(clock, dice);
            case HARD -> ClassicLevels.hard(clock, dice);
            case MASTER -> master.apply(dice);
        };
    }
}
