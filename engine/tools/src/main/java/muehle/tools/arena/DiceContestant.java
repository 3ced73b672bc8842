package muehle.tools.arena;

import java.util.function.BiFunction;
import muehle.engine.rules.Game;
import muehle.engine.rules.Turn;
import muehle.engine.search.Dice;

/** A player that needs no time and remembers nothing but its dice. */
final class DiceContestant implements Contestant {
    private final BiFunction<Game, Dice, Turn> choice;
    private Dice dice = new Dice(0);

    DiceContestant(BiFunction<Game, Dice, Turn> choice) {
        this.choice = choice;
    }

    static Turn anyTurn(Game game, Dice dice) {
        return game.legalTurns().get(dice.below(game.legalTurns().size()));
    }

    @Override
    public void newGame(int seed) {
        dice = new Dice(seed);
    }

    @Override
    public Turn choose(Game game) {
        return choice.apply(game, dice);
    }
}
