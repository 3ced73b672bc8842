package muehle.browser.study;

import muehle.app.board.Narrator;
import muehle.app.play.Match;
import muehle.app.store.Setting;
import muehle.app.study.SetUp;
import muehle.browser.dom.Choice;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.browser.shell.Screen;
import muehle.engine.notation.Words;
import muehle.engine.rules.Position;
import muehle.engine.rules.Side;

/** The board on which a position is set up. */
final class SetUpScreen implements Screen {
    private final StudyScreens screens;
    private final Ui ui;
    private final SetUp setUp;

    SetUpScreen(StudyScreens screens) {
        this.screens = screens;
        ui = screens.ui;
        setUp = screens.study.setUp();
    }

    @Override
    public El build() {
        Choice brush = ui.choice("setUp.brush", "side.", Setting.SIDE.choices(), name -> {
            setUp.setBrush(Match.sideNamed(name));
            refresh();
        });
        Choice side = ui.choice("setUp.side", "side.", Setting.SIDE.choices(), name -> {
            setUp.setSide(Match.sideNamed(name));
            refresh();
        });
        El white = hand(Side.WHITE);
        El black = hand(Side.BLACK);
        El done = screens.button("setUp.done", "done", () -> {
            if (screens.study.finishSetUp()) {
                screens.showAnalysis();
            }
        });
        El clear = screens.button("setUp.clear", "clear", () -> {
            setUp.clear();
            refresh();
        });
        El start = screens.button("setUp.start", "start-position", () -> {
            setUp.load(Position.START);
            refresh();
        });
        El card = El.div(
                "card set-up",
                field("setUp.brush", brush.press("").flag("colours", true).attr("data-setting", "brush")),
                field("setUp.side", side.press("").flag("colours", true).attr("data-setting", "to-move")),
                labelled(white),
                labelled(black),
                ui.toggle("setting.flying", setUp.flying(), setUp::setFlying),
                El.div("buttons", clear, start));
        Runnable update = () -> {
            brush.press(Narrator.key(setUp.brush()));
            side.press(Narrator.key(setUp.side()));
            white.value("" + setUp.hand(Side.WHITE));
            black.value("" + setUp.hand(Side.BLACK));
            done.enabled(setUp.objection().isNone());
        };
        El cancel = screens.button("dialog.cancel", "cancel", screens::showAnalysis);
        return screens.shell.stage().mount(setUp, update, El.div("buttons", cancel, done.flag("primary", true)), card);
    }

    private El hand(Side owner) {
        return ui.select("setUp.hand", Words.split("0 1 2 3 4 5 6 7 8 9"), count -> count, count -> {
                    setUp.setHand(owner, Words.wholeNumber(count));
                    refresh();
                })
                .attr("aria-label", ui.texts().get("setUp.hand", Narrator.colour(owner)))
                .attr("data-hand", Narrator.key(owner));
    }

    private static El labelled(El select) {
        return El.of("label", "field", El.of("span").text(select.attr("aria-label")), select);
    }

    private El field(String key, El control) {
        return El.div("field", ui.text("span", key), control);
    }

    private void refresh() {
        screens.shell.stage().refresh();
    }
}
