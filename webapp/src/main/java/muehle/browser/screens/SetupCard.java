package muehle.browser.screens;

import java.util.List;
import muehle.app.board.Narrator;
import muehle.app.play.Match;
import muehle.app.play.Opponent;
import muehle.app.play.Play;
import muehle.app.store.Setting;
import muehle.app.text.Phrase;
import muehle.browser.dom.Choice;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.browser.shell.Shell;
import muehle.engine.rules.Side;

/** The opponent, the colour and the flying switch, in sight of the board. */
final class SetupCard {
    private final Shell shell;
    private final Play play;
    private final Choice opponents;

    /** Stands in for {@link #opponents} where there is room for one row only. */
    private final El opponentList;

    private final Choice sides;
    private final El flying;
    private final El waiting;
    private final El card;

    SetupCard(Shell shell) {
        this.shell = shell;
        this.play = shell.app().play();
        Ui ui = shell.ui();
        List<String> names = Setting.OPPONENT.choices();
        opponents = ui.choice("setting.opponent", "opponent.", names, this::pickOpponent);
        opponentList =
                ui.select("setting.opponent", names, name -> ui.texts().get("opponent." + name), this::pickOpponent);
        sides = ui.choice(
                "setting.side",
                "side.",
                Setting.SIDE.choices(),
                name -> pick(play.match().opponent(), Match.sideNamed(name)));
        flying = ui.toggle("setting.flying", true, this::setFlying)
                .attr("data-setting", "flying")
                .attr("title", ui.texts().get("setting.flying.about"));
        waiting = ui.text("p", "setting.nextGame").flag("note", true);
        card = El.div(
                "card setup",
                opponents.press("").flag("opponents", true),
                opponentList,
                sides.press("").flag("sides", true),
                flying,
                waiting);
    }

    El element() {
        return card;
    }

    void update() {
        Match match = play.match();
        opponents.press(match.opponent().key());
        opponentList.value(match.opponent().key());
        sides.press(Narrator.key(match.side())).shown(match.opponent().isComputer());
        flying.attr("aria-checked", shell.app().settings().isOn(Setting.FLYING));
        waiting.shown(play.rulesWait());
    }

    private void pickOpponent(String name) {
        pick(Opponent.named(name), play.match().side());
    }

    private void pick(Opponent opponent, Side side) {
        if (opponent != play.match().opponent() || side != play.match().side()) {
            if (play.match().awaitsPlayers()) {
                play.newGame(opponent, side);
            } else {
                shell.replaceGame(() -> play.newGame(opponent, side));
            }
            update();
        }
    }

    private void setFlying(boolean on) {
        play.setRule(Setting.FLYING, on ? "on" : "off");
        if (play.rulesWait()) {
            shell.announcer().say(Phrase.of("setting.nextGame"));
        }
    }
}
