package muehle.browser.study;

import muehle.app.board.Narrator;
import muehle.app.play.Match;
import muehle.app.play.Opponent;
import muehle.app.store.Setting;
import muehle.app.study.Analysis;
import muehle.app.study.Explorer;
import muehle.app.study.Verdicts;
import muehle.browser.dom.Dialog;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.browser.shell.Screen;
import muehle.engine.analysis.Review;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.KeyboardEvent;

/** The analysis board with its review. */
final class AnalysisScreen implements Screen {
    /** Further than any game is long. */
    private static final int FAR = 1 << 20;

    private static final String NEXT_MISTAKE =
            "M3 8.5a3.5 3.5 0 1 1 5.2 3c-1.2.7-1.7 1.3-1.7 2.7M6.5 18.5v.1M15 6l6 6-6 6";

    private final StudyScreens screens;
    private final Ui ui;
    private final Analysis analysis;
    private boolean open;

    AnalysisScreen(StudyScreens screens) {
        this.screens = screens;
        ui = screens.ui;
        analysis = screens.study.analysis();
        analysis.onChange(() -> {
            if (open) {
                screens.shell.stage().refresh();
            }
        });
        El.root().on("keydown", this::onKey);
    }

    @Override
    public El build() {
        screens.study.noteHelp();
        analysis.setActive(true);
        open = true;
        return new Controls().mount();
    }

    @Override
    public void close() {
        open = false;
        analysis.setActive(false);
    }

    /** Arrows, Home and End step through the game wherever they have no other meaning. */
    private void onKey(KeyboardEvent event) {
        int turns =
                switch (open && isFree(event) ? event.getKey() : "") {
                    case "ArrowLeft" -> -1;
                    case "ArrowRight" -> 1;
                    case "Home" -> -FAR;
                    case "End" -> FAR;
                    default -> 0;
                };
        if (turns != 0) {
            event.preventDefault();
            analysis.step(turns);
        }
    }

    @JSBody(
            params = "event",
            script = "return !(event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey"
                    + " || event.target.closest('input,select,textarea,dialog'));")
    private static native boolean isFree(KeyboardEvent event);

    private void askHowToPlayOn() {
        Dialog dialog = ui.dialog("analysis.playOn");
        El opponent = ui.select(
                        "setting.opponent",
                        Setting.OPPONENT.choices(),
                        name -> ui.texts().get("opponent." + name),
                        name -> {})
                .value(screens.shell.app().settings().get(Setting.OPPONENT));
        El side = ui.select(
                        "setting.side",
                        Setting.SIDE.choices(),
                        name -> ui.texts().get("side." + name),
                        name -> {})
                .value(Narrator.key(analysis.explorer().shown().position().side()));
        El start = screens.button("analysis.playOn.start", "confirm", () -> {
            dialog.close();
            screens.play(() -> screens.study.playOn(Opponent.named(opponent.value()), Match.sideNamed(side.value())));
        });
        dialog.add(
                        El.of("label", "field", ui.text("span", "setting.opponent"), opponent),
                        El.of("label", "field", ui.text("span", "setting.side"), side),
                        ui.text("p", "analysis.playOn.note").flag("note", true),
                        start.flag("primary", true))
                .open();
    }

    /** One building of the screen's own elements. */
    private final class Controls {
        private final El first = step("first", "first", "M6 5v14M18 5l-7 7 7 7", -FAR);
        private final El back = step("back", "undo", "m15 5-7 7 7 7", -1);
        private final El forward = step("forward", "redo", "m9 5 7 7-7 7", 1);
        private final El last = step("last", "last", "M18 5v14M6 5l7 7-7 7", FAR);
        private final El nextMistake = ui.iconButton("review.next", NEXT_MISTAKE, analysis::showNextMistake)
                .attr("class", "button")
                .attr("data-action", "next-mistake");
        private final El toGame = passing("analysis.return", "return", analysis::returnToGame);
        private final El better = passing("review.better", "better", analysis::showBetter);
        private final El tryAgain =
                screens.button("review.tryAgain", "try-again", () -> screens.play(screens.study::tryAgain));
        private final El decided = passing("review.decided", "decided", analysis::showDecidingTurn);

        /** Once there is a review it always holds something, so that the graph below it stays in place. */
        private final El leads = El.div("leads", toGame, better, tryAgain.flag("primary", true), decided);

        private final El playOn = screens.button("analysis.playOn", "play-on", AnalysisScreen.this::askHowToPlayOn);
        private final ReviewCard review = new ReviewCard(screens);
        private final TurnList turns = new TurnList(ui, analysis);
        private final ValuesCard values = new ValuesCard(ui, analysis);

        El mount() {
            El tools = El.div(
                    "tools study-tools",
                    playOn,
                    screens.button("setUp.open", "set-up", this::setUp),
                    screens.button("import.open", "import", screens::openImport),
                    screens.button(
                            "share.open",
                            "share",
                            () -> ShareDialog.open(
                                    screens,
                                    analysis.subject(),
                                    analysis.explorer().shown())));
            El steps = El.div("actions steps", first, back, forward, last, nextMistake)
                    .attr("role", "group")
                    .attr("aria-label", ui.texts().get("analysis.steps"));
            return screens.shell
                    .stage()
                    .mount(
                            analysis,
                            this::update,
                            steps,
                            leads,
                            review.element(),
                            El.div("card moves-card", turns.element(), tools),
                            values.element());
        }

        private void update() {
            Explorer explorer = analysis.explorer();
            int shown = explorer.shown().length();
            first.enabled(shown > 0);
            back.enabled(shown > 0);
            forward.enabled(shown < explorer.line().length());
            last.enabled(shown < explorer.line().length());
            toGame.shown(explorer.isOnSideLine());
            boolean criticised = analysis.criticism() != null;
            better.shown(criticised);
            tryAgain.shown(criticised);
            Review done = analysis.review();
            leads.shown(done != null || explorer.isOnSideLine());
            nextMistake.shown(done != null);
            decided.shown(!criticised && !explorer.isOnSideLine());
            if (done != null) {
                nextMistake.enabled(!done.isClean());
                decided.enabled(done.decidedAt() > 0).text(ui.texts().say(Verdicts.conclusion(done, explorer.game())));
            }
            playOn.enabled(!explorer.shown().outcome().isOver());
            review.update();
            turns.update();
            values.update();
        }

        private void setUp() {
            screens.study.setUp().open(analysis.explorer().shown());
            screens.shell.show("analysis", new SetUpScreen(screens));
        }

        private El step(String name, String action, String icon, int count) {
            return ui.iconButton("analysis." + name, icon, () -> analysis.step(count))
                    .attr("class", "button")
                    .attr("data-action", action);
        }

        /** A button that disappears when pressed, and so hands the focus on. */
        private El passing(String key, String name, Runnable action) {
            return screens.button(key, name, () -> {
                action.run();
                forward.focusInPlace();
            });
        }
    }
}
