package muehle.app.games.morris;

import java.util.List;
import java.util.function.Predicate;
import muehle.app.board.Phase;
import muehle.app.link.Link;
import muehle.engine.game.State;
import muehle.engine.games.morris.MorrisState;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.games.nine.SymmetryKey;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Game;
import muehle.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/** Nine Men's Morris on the page. */
public final class NinePresenter extends MorrisPresenter {
    public static final NinePresenter NINE = new NinePresenter();

    private NinePresenter() {
        super(NineMensMorris.VARIANT);
    }

    /** By how the game was lost, or else by how the winner came to take the first stone. */
    @Override
    public String lessonAfterLoss(State game, Side winner) {
        if (game.result().reason().equals("blockade")) {
            return "crossings";
        }
        for (State state : game.history()) {
            if (taken(state) > 0 && state.lastMover() == winner) {
                MorrisState before = (MorrisState) state.upTo(state.length() - 2);
                boolean placing = before.arrangement().blackInHand() > 0;
                return Bits.count(before.threats(winner)) > 1 ? "double" : placing ? "mill" : "opening";
            }
        }
        return "";
    }

    @Override
    public String positionKey(State game) {
        return SymmetryKey.of(NineMensMorris.game(game).position());
    }

    @Override
    public @Nullable Link openings(State game) {
        return NineMensMorris.hasHouseRule(game.rules()) ? null : OpeningExplorer.from(game);
    }

    @Override
    public List<Phase> phases() {
        Predicate<State> placing = game -> NineMensMorris.game(game).position().isPlacing();
        Predicate<State> flying = state -> {
            Game game = NineMensMorris.game(state);
            return game.position().flies(Side.WHITE, game.rules())
                    || game.position().flies(Side.BLACK, game.rules());
        };
        return List.of(
                new Phase("placing", placing, "double"),
                new Phase("sliding", game -> !placing.test(game) && !flying.test(game), "opening"),
                new Phase("flying", game -> !placing.test(game) && flying.test(game), "flying"));
    }
}
