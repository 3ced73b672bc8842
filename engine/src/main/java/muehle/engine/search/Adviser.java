package muehle.engine.search;

import java.util.List;
import java.util.function.Consumer;
import muehle.engine.rules.Game;
import muehle.engine.rules.Turn;

/** A player who can also be given only some of the legal turns to choose from. */
@FunctionalInterface
public interface Adviser extends Player {
    Turn chooseAmong(List<Turn> turns, Game game, Limits limits, Consumer<Report> progress);

    @Override
    default Turn choose(Game game, Limits limits, Consumer<Report> progress) {
        return chooseAmong(game.legalTurns(), game, limits, progress);
    }
}
