package muehle.tools.arena;

import java.io.IOException;
import muehle.engine.rules.Game;
import muehle.engine.rules.Turn;

/** A player that is being measured. Each belongs to one thread. */
interface Contestant extends AutoCloseable {
    /** Forgets earlier games, and draws the next one's lots from this seed. */
    void newGame(int seed) throws IOException;

    Turn choose(Game game) throws IOException;

    @Override
    default void close() {}
}
