package muehle.tools.arena;

import java.io.IOException;
import muehle.engine.game.State;

/** A player that is being measured. Each belongs to one thread. */
interface Contestant extends AutoCloseable {
    /** Forgets earlier games, and draws the next one's lots from this seed. */
    void newGame(int seed) throws IOException;

    String choose(State game) throws IOException;

    @Override
    default void close() {}
}
