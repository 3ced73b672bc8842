package muehle.engine.game;

import java.util.Map;
import muehle.engine.rules.InputException;
import muehle.engine.search.Dice;
import muehle.engine.search.Level;
import muehle.engine.search.Limits;

/** The computer's levels in one game. An engine and all its players belong to one thread. */
public interface GameEngine {
    /** The id of the level that provably never loses. It is no {@link Level}, since only some games have it. */
    String UNBEATABLE = "unbeatable";

    Variant variant();

    /** A player who remembers nothing yet, or an {@code InputException} that says why this level is not to be had. */
    Searcher player(Level level, Dice dice);

    /** Like {@link #player}. Where no proof holds, Master plays, and {@code standsIn} runs for each such turn. */
    default Searcher unbeatable(Dice dice, Runnable standsIn) {
        Searcher master = player(Level.MASTER, dice);
        return (state, limits, progress) -> {
            standsIn.run();
            return master.choose(state, limits, progress);
        };
    }

    /** A player who looks only one turn ahead. */
    default Searcher onePlyPlayer(Dice dice) {
        Searcher search = player(Level.MEDIUM, dice);
        return (state, limits, progress) -> search.choose(state, Limits.ofDepth(1), progress);
    }

    /** The number of ways to play so many turns, draws by repetition or by a limit ignored. */
    long perft(State state, int depth);

    /** An analyser that remembers nothing yet, or an {@link InputException} from an engine that only plays. */
    default Analyser analyser() {
        throw new InputException(
                "protocol.analyser", "this engine cannot analyse {0}", variant().id());
    }

    /** The protocol commands that only this game has, by name. */
    default Map<String, Command> commands() {
        return Map.of();
    }
}
