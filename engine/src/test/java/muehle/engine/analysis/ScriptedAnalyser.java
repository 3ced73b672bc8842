package muehle.engine.analysis;

import java.util.List;
import java.util.function.Function;
import muehle.engine.computer.Analyser;
import muehle.engine.computer.Explanation;
import muehle.engine.computer.TurnValue;
import muehle.engine.game.State;
import muehle.engine.search.Limits;

/** Answers what a test wants to hear, in any game. */
record ScriptedAnalyser(Function<State, List<TurnValue>> script) implements Analyser {
    @Override
    public List<TurnValue> assess(State game, Limits limits) {
        return script.apply(game);
    }

    @Override
    public Explanation explain(State game, String turn) {
        return new Explanation("quiet", List.of(), 0);
    }
}
