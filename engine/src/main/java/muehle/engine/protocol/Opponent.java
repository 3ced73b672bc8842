package muehle.engine.protocol;

import muehle.engine.game.GameEngine;
import muehle.engine.game.Ladder;
import muehle.engine.game.Searcher;
import muehle.engine.rating.AdaptivePlayer;
import muehle.engine.search.Dice;
import muehle.engine.search.Level;
import org.jspecify.annotations.Nullable;

/** The game, level and seed that the options have chosen, and the player made from them when one is needed. */
final class Opponent {
    private final Runnable standsIn;
    private GameEngine engine;

    private String level = Level.HARD.id();

    private int strength = Ladder.FIRST;
    private int seed;
    private boolean seedIsFixed;
    private @Nullable Searcher player;

    /** {@code standsIn} runs for each turn that Master plays in the place of Unbeatable. */
    Opponent(GameEngine engine, int seed, Runnable standsIn) {
        this.standsIn = standsIn;
        this.engine = engine;
        this.seed = seed;
    }

    GameEngine engine() {
        return engine;
    }

    void setEngine(GameEngine newEngine) {
        if (!newEngine.equals(engine)) {
            engine = newEngine;
            player = null;
        }
    }

    /** Makes the player at once, so that a Master without its data is refused before anything changes. */
    void setLevel(String newLevel) {
        if (!newLevel.equals(level)) {
            player = create(newLevel);
            level = newLevel;
        }
    }

    void setStrength(int newStrength) {
        if (newStrength != strength && level.equals(Ladder.ID)) {
            player = null;
        }
        strength = newStrength;
    }

    void fixSeed(int newSeed) {
        seed = newSeed;
        seedIsFixed = true;
        player = null;
    }

    void freeSeed() {
        seedIsFixed = false;
    }

    /** A fixed seed plays the same game again; otherwise each game is different. */
    void newGame() {
        seed += seedIsFixed ? 0 : 1;
        player = null;
    }

    Searcher player() {
        if (player == null) {
            player = create(level);
        }
        return player;
    }

    private Searcher create(String wanted) {
        Dice dice = new Dice(seed);
        Level plain = Level.withId(wanted);
        if (plain != null) {
            return engine.player(plain, dice);
        }
        return wanted.equals(GameEngine.UNBEATABLE)
                ? engine.unbeatable(dice, standsIn)
                : new AdaptivePlayer(engine, engine.variant().ladder().skill(strength), dice);
    }
}
