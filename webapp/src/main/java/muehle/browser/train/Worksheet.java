package muehle.browser.train;

import muehle.app.board.Narrator;
import muehle.app.text.Phrase;
import muehle.app.train.SetTask;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.engine.game.State;
import muehle.engine.game.Variant;
import muehle.engine.games.morris.MorrisState;
import muehle.engine.games.sowing.SowingState;
import muehle.engine.rules.Side;

/** A task as it stands on paper. */
final class Worksheet {
    private Worksheet() {}

    /** With its number from 1, and a line to write on. */
    static El task(Ui ui, int number, SetTask task) {
        return El.div(
                "card",
                El.of("h3").text(title(ui, number, task)),
                diagram(ui, task.start()),
                El.of("p").text(say(ui, task, task.question())),
                El.div("blank printed"));
    }

    static String title(Ui ui, int number, SetTask task) {
        return number + ". " + say(ui, task, task.title());
    }

    /** The board with its coordinates, and below it what it does not show. */
    static El diagram(Ui ui, State game) {
        String caption = ui.texts().get("game." + game.variant().id());
        if (game instanceof MorrisState morris) {
            int white = morris.arrangement().whiteInHand();
            int black = morris.arrangement().blackInHand();
            if (white + black > 0) {
                String hands = colour(ui, Side.WHITE) + " " + white + ", " + colour(ui, Side.BLACK) + " " + black;
                caption += " · " + ui.texts().get("setUp.hand", hands);
            }
        }
        El picture = game instanceof SowingState sowing
                ? PitsPicture.labelled(sowing, colour(ui, Side.WHITE), colour(ui, Side.BLACK))
                : new MillsPicture((MorrisState) game.withoutHistory()).labelled();
        return El.div("", picture, El.of("p", "note").text(caption));
    }

    private static String colour(Ui ui, Side side) {
        return ui.texts().say(Narrator.colour(side));
    }

    private static String say(Ui ui, SetTask task, Phrase words) {
        Variant game = task.start().variant();
        return ui.texts().sayIn(game.id(), game.textGroup(), words);
    }
}
