package muehle.browser.analysis;

import muehle.app.analysis.Analysis;
import muehle.app.analysis.Explorer;
import muehle.app.analysis.GameReview;
import muehle.app.analysis.Moment;
import muehle.app.analysis.Study;
import muehle.browser.board.Announcer;
import muehle.browser.board.Shortcuts;
import muehle.browser.board.Stage;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.browser.shell.Screen;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;

/** The analysis board with its review. */
final class AnalysisScreen implements Screen {
    /** Further than any game is long. */
    private static final int FAR = 1 << 20;

    private final Ui ui;
    private final Stage stage;
    private final Announcer announcer;
    private final Study study;
    private final AnalysisMenu tools;
    private final Analysis analysis;

    AnalysisScreen(Ui ui, Stage stage, Announcer announcer, Study study, AnalysisMenu tools) {
        this.ui = ui;
        this.stage = stage;
        this.announcer = announcer;
        this.study = study;
        this.tools = tools;
        analysis = study.analysis();
        analysis.onChange(() -> stage.refreshFor(analysis));
        Window.current().addEventListener("keydown", event -> onKey((KeyboardEvent) event));
    }

    @Override
    public void enter() {
        study.address().follow();
    }

    @Override
    public El build() {
        analysis.setActive(true);
        return new Controls().mount();
    }

    @Override
    public void close() {
        analysis.setActive(false);
    }

    /** Arrows, Home and End step through the game wherever they have no other meaning. */
    private void onKey(KeyboardEvent event) {
        String key = stage.shows(analysis) && isFree(event) ? event.getKey() : "";
        switch (event.isShiftKey() ? "Shift " + key : key) {
            case "ArrowLeft" -> analysis.step(-1);
            case "ArrowRight" -> analysis.step(1);
            case "Home" -> analysis.step(-FAR);
            case "End" -> analysis.step(FAR);
            case "Shift ArrowUp" -> analysis.switchLine(-1);
            case "Shift ArrowDown" -> analysis.switchLine(1);
            default -> {
                return;
            }
        }
        event.preventDefault();
    }

    @JSBody(
            params = "event",
            script = "return !(event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey"
                    + " || event.target.closest('input,select,textarea,dialog'));")
    private static native boolean isFree(KeyboardEvent event);

    /** One building of the screen's own elements. */
    private final class Controls {
        private final El first = step("first", "first", "M6 5v14M18 5l-7 7 7 7", -FAR);
        private final El back = step("back", "undo", "m15 5-7 7 7 7", -1);
        private final El forward = step("forward", "redo", "m9 5 7 7-7 7", 1);
        private final El last = step("last", "last", "M18 5v14M6 5l7 7-7 7", FAR);
        private final El toGame = passing("analysis.return", "return", analysis::returnToGame);
        private final El point = passing("review.point", "point", analysis::showPoint);
        private final El better = passing("review.better", "better", analysis::showBetter);
        private final El tryAgain = ui.button("review.tryAgain", "try-again", study::tryAgain);
        private final El leads = El.div("leads", toGame, point, better, tryAgain.flag("primary", true));
        private final El beginnings = tools.beginnings();
        private final El playOn = ui.button("analysis.playOn", "play-on", tools::askHowToPlayOn);
        private final ReviewCard review = new ReviewCard(ui, announcer, study);
        private final El title = El.of("h2", "study-name");
        private final TurnList turns = new TurnList(ui, analysis);
        private final ValuesCard values = new ValuesCard(ui, analysis);

        El mount() {
            El steps = El.div("steps", first, back, forward, last)
                    .attr("role", "group")
                    .attr("aria-label", ui.texts().get("analysis.steps"));
            return stage.mount(
                    analysis,
                    new Shortcuts(() -> analysis.step(-1), () -> analysis.step(1), () -> {}),
                    this::update,
                    steps,
                    leads,
                    beginnings,
                    review.element().flag("withheld", study.address().withholdsValues()),
                    El.div("card moves-card", title, turns.element(), tools.row(playOn)),
                    values.element().flag("withheld", study.address().withholdsValues()));
        }

        private void update() {
            Explorer explorer = analysis.explorer();
            boolean goesOn = !explorer.next().equals(explorer.node());
            first.enabled(explorer.shown().length() > 0);
            back.enabled(explorer.shown().length() > 0);
            forward.enabled(goesOn);
            last.enabled(goesOn);
            updateLeads(explorer.isAside());
            beginnings.shown(explorer.tree().size() == 0);
            playOn.enabled(!explorer.shown().result().isOver());
            title.text(analysis.studied().name())
                    .shown(!analysis.studied().name().isEmpty());
            review.update();
            turns.update();
            values.update();
            study.address().update();
        }

        private void updateLeads(boolean aside) {
            GameReview told = analysis.review();
            Moment moment = analysis.moment();
            boolean mendable = moment != null && !moment.better().isEmpty();
            leads.shown(mendable || aside || (moment != null && !moment.point().isEmpty()));
            toGame.shown(aside);
            point.shown(!aside && moment != null && !moment.point().isEmpty());
            // A draft knows the better turn, but not yet its line.
            better.shown(!aside && mendable).enabled(told.isDone() || (moment != null && moment.remark() != null));
            tryAgain.shown(mendable);
        }

        private El step(String name, String action, String icon, int count) {
            return ui.iconButton("analysis." + name, icon, () -> analysis.step(count))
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
