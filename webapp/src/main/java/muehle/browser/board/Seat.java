package muehle.browser.board;

import muehle.app.board.Narrator;
import muehle.app.board.Scene;
import muehle.app.text.Texts;
import muehle.browser.dom.El;
import muehle.engine.rules.Game;
import muehle.engine.rules.Side;
import org.teavm.jso.dom.html.HTMLElement;

/** A player's name, with the stones still in hand and those taken from the other. */
final class Seat {
    private final El name = El.of("b");
    private final El hand = El.div("pile", El.of("small")).attr("role", "img");
    private final El taken = El.div("pile", El.of("small")).attr("role", "img");
    private final El row;

    Seat(String place) {
        row = El.div("seat " + place, El.of("i", "lamp"), name, hand, taken);
    }

    El element() {
        return row;
    }

    void show(Scene scene, Side side, Texts texts) {
        Game game = scene.game();
        boolean toMove =
                game != null && game.position().side() == side && scene.result().equals("*");
        row.attr("data-side", Narrator.key(side)).flag("to-move", toMove).flag("thinking", toMove && scene.thinking());
        name.text(texts.say(scene.name(side)));
        fill(hand, "seat.hand", side, scene.stones().inHand(side), texts);
        fill(taken, "seat.taken", side.opponent(), scene.stones().lost(side.opponent()), texts);
    }

    private static void fill(El pile, String key, Side side, int count, Texts texts) {
        String label = texts.get(key + ".spoken", count);
        pile.attr("data-side", Narrator.key(side)).shown(count > 0);
        HTMLElement node = pile.attr("aria-label", label).node();
        new El(node.querySelector("small")).text(texts.get(key));
        for (int shown = node.getChildNodes().getLength() - 1; shown != count; shown += shown < count ? 1 : -1) {
            if (shown < count) {
                pile.add(El.of("i"));
            } else {
                node.removeChild(node.getLastChild());
            }
        }
    }
}
