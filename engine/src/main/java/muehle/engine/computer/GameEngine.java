package muehle.engine.computer;

import muehle.engine.game.State;
import muehle.engine.game.Variant;
import muehle.engine.search.Dice;
import muehle.engine.search.Level;

/** The computer's levels in one game. */
public interface GameEngine {
    Variant variant();

    /** A player who remembers nothing yet, or an {@code InputException} that says why this level is not to be had. */
    Searcher player(Level level, Dice dice);

    /** The number of ways to play so many turns, draws by repetition or by a limit ignored. */
    long perft(State state, int depth);
}
