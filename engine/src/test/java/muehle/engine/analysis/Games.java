package muehle.engine.analysis;

import muehle.engine.notation.TurnText;
import muehle.engine.notation.Words;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;

/** Games written as lists of points. */
final class Games {
    private Games() {}

    /** White is to move, and nobody has a stone in hand. */
    static Game moving(String white, String black) {
        return Game.from(Rules.STANDARD, new Position(points(white), points(black), Side.WHITE, 0, 0, 0));
    }

    static Game after(Game start, String turns) {
        Game game = start;
        for (String turn : Words.split(turns)) {
            game = game.playIgnoringDraw(TurnText.parse(turn));
        }
        return game;
    }

    static int points(String names) {
        return Words.split(names).stream()
                .mapToInt(name -> 1 << TurnText.parse(name).to())
                .sum();
    }
}
