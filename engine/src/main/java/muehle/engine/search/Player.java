package muehle.engine.search;

import java.util.function.Consumer;
import muehle.engine.rules.Game;
import muehle.engine.rules.Turn;

/** A computer opponent. It remembers earlier searches; a new one has forgotten them. */
@FunctionalInterface
public interface Player {
    /** Picks a turn in a game that is not over, and reports after each depth. */
    Turn choose(Game game, Limits limits, Consumer<Report> progress);
}
