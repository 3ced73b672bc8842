package muehle.app.board;

import java.util.List;
import muehle.app.text.Phrase;
import muehle.engine.game.Option;
import muehle.engine.game.Result;
import muehle.engine.game.RuleSet;
import muehle.engine.game.State;
import muehle.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/** The sentences that are the same in every game. */
public final class Narrator {
    private static final List<String> ABOUT_THE_LOSER =
            List.of("end.blockade", "end.resigned", "end.stones", "end.time");

    private Narrator() {}

    /** "White" or "Black". */
    public static Phrase colour(Side side) {
        return Phrase.of("side." + key(side));
    }

    /** {@code white}, {@code black}, or {@code empty} for nobody. */
    public static String key(@Nullable Side side) {
        if (side == null) {
            return "empty";
        }
        return side == Side.WHITE ? "white" : "black";
    }

    /** The colour with a {@link #key}. */
    public static Side side(String key) {
        return key.equals("black") ? Side.BLACK : Side.WHITE;
    }

    /** "Flying on", or "Draw after: 50 turns". */
    public static Phrase rule(RuleSet rules, Option rule) {
        String key = "setting." + rule.key();
        Phrase value = Phrase.of(key + "." + rules.get(rule));
        return rule.isSwitch() ? value : Phrase.of("rules.value", Phrase.of(key), value);
    }

    public static Phrase lastTurn(Presenter presenter, State game) {
        return game.length() == 0 ? Phrase.of("say.noTurn") : presenter.lastTurn(game);
    }

    /** What to announce when the board goes from one game to another; nothing if they are the same. */
    public static Phrase change(Presenter presenter, State before, State after) {
        if (before.length() == after.length() && before.position().equals(after.position())) {
            return Phrase.NONE;
        }
        if (after.length() == 0) {
            return Phrase.of("say.start");
        }
        Phrase turn = presenter.lastTurn(after);
        return after.follows(before) ? turn : Phrase.of("say.jump", after.length(), turn);
    }

    /** "White to move", "Black wins" or "Draw". */
    static Phrase headline(State game, Result result) {
        Side winner = result.winner();
        if (winner != null) {
            return wins(winner, "");
        }
        return result.isOver() ? Phrase.of("status.draw") : toMove(game.toMove(), "");
    }

    /** That a side has won, by its player's name if there is one. A colour is not declined like a name. */
    public static Phrase wins(Side side, String name) {
        return name.isEmpty() ? Phrase.of("status.wins." + key(side)) : Phrase.of("status.wins", name);
    }

    public static Phrase toMove(Side side, String name) {
        return name.isEmpty() ? Phrase.of("status.toMove." + key(side)) : Phrase.of("status.toMove", name);
    }

    /** A sentence about a player, whose name is its {0}. The reader's own has a text of its own, {@code key.you}. */
    public static Phrase about(Phrase player, String key, Object... details) {
        Object[] arguments = new Object[details.length + 1];
        arguments[0] = player;
        System.arraycopy(details, 0, arguments, 1, details.length);
        return Phrase.of(player.key().equals("seat.you") ? key + ".you" : key, arguments);
    }

    /** Why a game is over, with the loser's name where the sentence is about the loser. */
    public static Phrase reason(Presenter presenter, State game, Result result, Phrase loser) {
        Phrase reason = reason(presenter, game, result);
        return ABOUT_THE_LOSER.contains(reason.key()) ? about(loser, reason.key()) : reason;
    }

    /** Why a game is over. */
    static Phrase reason(Presenter presenter, State game, Result result) {
        if (game.result().isOver()) {
            return presenter.ending(game);
        }
        Side winner = result.winner();
        return Phrase.of("end." + result.reason(), winner == null ? Phrase.NONE : colour(winner.opponent()));
    }
}
