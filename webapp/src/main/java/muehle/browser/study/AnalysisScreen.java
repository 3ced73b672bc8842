package muehle.browser.study;

import muehle.app.board.Narrator;
import muehle.app.link.Link;
import muehle.app.play.Seat;
import muehle.app.play.Seats;
import muehle.app.route.Router;
import muehle.app.store.Setting;
import muehle.app.store.Settings;
import muehle.app.study.Analysis;
import muehle.app.study.Explorer;
import muehle.app.study.Study;
import muehle.app.study.Verdicts;
import muehle.browser.board.Announcer;
import muehle.browser.board.Shortcuts;
import muehle.browser.board.Stage;
import muehle.browser.dom.Dialog;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.browser.platform.Lifetime;
import muehle.browser.shell.Screen;
import muehle.engine.analysis.Review;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;

/** The analysis board with its review. */
final class AnalysisScreen implements Screen {
    /** Further than any game is long. */
    private static final int FAR = 1 << 20;

    private static final String NEXT_MISTAKE =
            "M3 8.5a3.5 3.5 0 1 1 5.2 3c-1.2.7-1.7 1.3-1.7 2.7M6.5 18.5v.1M15 6l6 6-6 6";

    private final Stage stage;
    private final Announcer announcer;
    private final Study study;
    private final Router router;
    private final Settings settings;
    private final ShareDialog shareDialog;
    private final Runnable openImport;
    private final Ui ui;
    private final Analysis analysis;
    private boolean open;

    AnalysisScreen(
            Ui ui,
            Stage stage,
            Announcer announcer,
            Study study,
            Router router,
            Settings settings,
            ShareDialog shareDialog,
            Runnable openImport,
            Lifetime lifetime) {
        this.ui = ui;
        this.stage = stage;
        this.announcer = announcer;
        this.study = study;
        this.router = router;
        this.settings = settings;
        this.shareDialog = shareDialog;
        this.openImport = openImport;
        analysis = study.analysis();
        analysis.onChange(() -> {
            if (open) {
                stage.refresh();
            }
        });
        lifetime.listen(Window.current(), "keydown", this::onKey);
    }

    @Override
    public void enter() {
        // Until the board shows the new address, it must not write its own over it.
        open = false;
        stage.unmount();
        study.address().follow();
    }

    @Override
    public El build() {
        study.noteHelp();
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
                .value(settings.get(Setting.OPPONENT));
        El side = ui.select(
                        "setting.side",
                        Setting.SIDE.choices(),
                        name -> ui.texts().get("side." + name),
                        name -> {})
                .value(Narrator.key(analysis.explorer().shown().toMove()));
        El start = ui.button("analysis.playOn.start", "confirm", () -> {
            dialog.close();
            study.playOn(new Seats(Narrator.side(side.value()), Seat.named(opponent.value())));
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
        private final El tryAgain = ui.button("review.tryAgain", "try-again", study::tryAgain);
        private final El decided = passing("review.decided", "decided", analysis::showDecidingTurn);

        /** Once there is a review it always holds something, so that the graph below it stays in place. */
        private final El leads = El.div("leads", toGame, better, tryAgain.flag("primary", true), decided);

        private final El playOn = ui.button("analysis.playOn", "play-on", AnalysisScreen.this::askHowToPlayOn);
        private final ReviewCard review = new ReviewCard(ui, announcer, analysis);
        private final TurnList turns = new TurnList(ui, analysis);
        private final ValuesCard values = new ValuesCard(ui, analysis);

        El mount() {
            El tools = El.div(
                    "tools study-tools",
                    playOn,
                    ui.button("setUp.open", "set-up", this::setUp).shown(setUpAddress() != null),
                    ui.button("import.open", "import", openImport),
                    ui.button(
                            "share.open",
                            "share",
                            () -> shareDialog.open(
                                    analysis.studied(), analysis.explorer().shown())));
            El steps = El.div("actions steps", first, back, forward, last, nextMistake)
                    .attr("role", "group")
                    .attr("aria-label", ui.texts().get("analysis.steps"));
            return stage.mount(
                    analysis,
                    new Shortcuts(() -> analysis.step(-1), () -> analysis.step(1), () -> {}),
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
            tryAgain.shown(analysis.criticisedTurn() > 0);
            Review done = analysis.review();
            leads.shown(done != null || explorer.isOnSideLine());
            nextMistake.shown(done != null);
            decided.shown(!criticised && !explorer.isOnSideLine());
            if (done != null) {
                nextMistake.enabled(!done.isClean());
                decided.enabled(analysis.decidedAt() > 0).text(ui.texts().say(Verdicts.conclusion(analysis, done)));
            }
            playOn.enabled(!explorer.shown().result().isOver());
            review.update();
            turns.update();
            values.update();
            study.address().update();
        }

        private @Nullable Link setUpAddress() {
            return analysis.scene().presenter().setUp(analysis.explorer().shown());
        }

        private void setUp() {
            Link address = setUpAddress();
            if (address != null) {
                router.go(address);
            }
        }

        private El step(String name, String action, String icon, int count) {
            return ui.iconButton("analysis." + name, icon, () -> analysis.step(count))
                    .attr("class", "button")
                    .attr("data-action", action);
        }

        /** A button that disappears when pressed, and so hands the focus on. */
        private El passing(String key, String name, Runnable action) {
            return ui.button(key, name, () -> {
                action.run();
                forward.focusInPlace();
            });
        }
    }
}
