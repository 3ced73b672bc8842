package muehle.engine.nine;

import java.util.Arrays;
import java.util.List;
import muehle.engine.game.Option;
import muehle.engine.game.RuleSet;
import muehle.engine.game.State;
import muehle.engine.game.Variant;
import muehle.engine.notation.PositionText;
import muehle.engine.notation.Words;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Turn;

/** The game that the house is named after. */
public final class NineMensMorris implements Variant {
    public static final Option FLYING = new Option("flying", "Flying", Arrays.asList("on", "off"));
    public static final Option DRAW = new Option("draw", "DrawAfter", Arrays.asList("50", "100"));
    public static final NineMensMorris VARIANT = new NineMensMorris();

    private NineMensMorris() {}

    /** The fast game behind a state of this variant. */
    public static Game game(State state) {
        return ((NineState) state).game();
    }

    /** A fast game as a state, with all of its turns. */
    public static State state(Game game) {
        RuleSet rules = RuleSet.usual(VARIANT)
                .with(FLYING, game.rules().flying() ? "on" : "off")
                .with(DRAW, "" + game.rules().drawAfter());
        State state = new NineState(rules, game.upTo(0));
        for (Turn turn : game.turns()) {
            state = state.playIgnoringDraw(turn.toString());
        }
        return state;
    }

    @Override
    public String id() {
        return "nine-mens-morris";
    }

    @Override
    public List<Option> options() {
        return Arrays.asList(FLYING, DRAW);
    }

    @Override
    public String startPosition() {
        return PositionText.format(Position.START);
    }

    @Override
    public State begin(RuleSet rules, String position) {
        Rules fast = new Rules(rules.get(FLYING).equals("on"), Words.wholeNumber(rules.get(DRAW)));
        return new NineState(rules, Game.from(fast, PositionText.parse(position)));
    }
}
