package muehle.engine.pgn;

import muehle.engine.game.State;

/** What differs from game to game in PGN. The rules' tags come from the game itself. */
public interface Dialect {
    /** The value of the tag {@code Variant}. */
    String variantName();

    /** The value of the tag {@code FEN}. */
    default String fen(State start) {
        return start.exactPosition();
    }

    /** The turn that led to this state. */
    default String turn(State after) {
        return after.writtenTurn();
    }

    /** Whether other programs would expect another notation under this value of the tag {@code Site}. */
    default boolean isMisleadingSite(String site) {
        return false;
    }
}
