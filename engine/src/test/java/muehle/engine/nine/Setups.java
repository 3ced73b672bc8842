package muehle.engine.nine;

import muehle.engine.game.RuleSet;
import muehle.engine.game.State;
import muehle.engine.notation.TurnText;
import muehle.engine.notation.Words;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;

/** Games written as lists of points. */
public final class Setups {
    public static final State START = RuleSet.usual(NineMensMorris.VARIANT).start();

    private Setups() {}

    /** White is to move, and nobody has a stone in hand. */
    public static State moving(String white, String black) {
        return NineMensMorris.state(
                Game.from(Rules.STANDARD, new Position(points(white), points(black), Side.WHITE, 0, 0, 0)));
    }

    public static State after(State start, String turns) {
        State game = start;
        for (String turn : Words.split(turns)) {
            game = game.playIgnoringDraw(turn);
        }
        return game;
    }

    static int points(String names) {
        return Words.split(names).stream()
                .mapToInt(name -> 1 << TurnText.parse(name).to())
                .sum();
    }
}
