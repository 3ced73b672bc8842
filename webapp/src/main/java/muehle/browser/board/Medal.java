package muehle.browser.board;

import muehle.app.board.Scene;
import muehle.app.board.Tone;
import muehle.browser.dom.El;
import muehle.browser.dom.Icons;
import muehle.engine.search.Dice;

/** The end of a game, in the board's empty middle, where it hides no stone: the result, or a cup and confetti. */
final class Medal {
    private static final int CONFETTI = 36;

    private final El element = El.div("ending").attr("aria-hidden", true);
    private String shown = "*";

    El element() {
        return element;
    }

    void show(Scene scene) {
        if (scene.result().text().equals(shown)) {
            return;
        }
        shown = scene.result().text();
        element.set();
        if (shown.equals("*")) {
            return;
        }
        if (scene.tone() != Tone.GOOD) {
            element.add(El.div("medal").text(shown.length() > 3 ? "½–½" : shown.replace('-', '–')));
            return;
        }
        Dice dice = new Dice(CONFETTI);
        for (int i = 0; i < CONFETTI; i++) {
            element.add(El.of("i")
                    .style("--turn", i * 360 / CONFETTI + dice.below(10) + "deg")
                    .style("--reach", 700 + dice.below(1700) + "%"));
        }
        element.add(El.div("medal gold", El.icon(Icons.CUP)));
    }
}
