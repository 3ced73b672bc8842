package muehle.engine.computer;

import java.util.List;
import muehle.engine.game.State;
import muehle.engine.search.Limits;

/** The knowledge of one game behind hints, review and the analysis board. */
public interface Analyser {
    /** Values every legal turn, best first, within limits that hold for all of them together. */
    List<TurnValue> assess(State state, Limits limits);

    /** What a legal turn does that a player can see on the board. */
    Explanation explain(State state, String turn);
}
