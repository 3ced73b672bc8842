package muehle.engine.nine;

import java.util.List;
import muehle.engine.computer.Analyser;
import muehle.engine.computer.Explanation;
import muehle.engine.computer.TurnValue;
import muehle.engine.game.State;
import muehle.engine.master.Master;
import muehle.engine.search.Limits;

/** Master's values, and reasons that are read off the board. */
public final class NineAnalyser implements Analyser {
    private final Master master;

    public NineAnalyser(Master master) {
        this.master = master;
    }

    @Override
    public List<TurnValue> assess(State state, Limits limits) {
        return master.assess(NineMensMorris.game(state), limits);
    }

    @Override
    public Explanation explain(State state, String turn) {
        return Reason.explain(state, turn);
    }
}
