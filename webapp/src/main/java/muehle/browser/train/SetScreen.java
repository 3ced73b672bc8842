package muehle.browser.train;

import java.util.ArrayList;
import java.util.List;
import muehle.app.route.Router;
import muehle.app.route.View;
import muehle.app.text.Phrase;
import muehle.app.train.SetSession;
import muehle.app.train.StoredSets.Outcome;
import muehle.browser.board.Stage;
import muehle.browser.dom.El;
import muehle.browser.dom.Icons;
import muehle.browser.dom.Ui;
import muehle.browser.platform.Browser;
import muehle.browser.shell.Screen;

/** A pupil's view of a set: one task on the board, or the summary. */
final class SetScreen implements Screen {
    private final Ui ui;
    private final Stage stage;
    private final Router router;
    private final SetSession session;
    private final HostReports reports;

    /** A button for each task. */
    private final List<El> steps = new ArrayList<>();

    SetScreen(Ui ui, Stage stage, Router router, SetSession session, HostReports reports) {
        this.ui = ui;
        this.stage = stage;
        this.router = router;
        this.session = session;
        this.reports = reports;
    }

    @Override
    public void enter() {
        session.enter();
        reports.begin(this, session.exercise());
    }

    @Override
    public void close() {
        session.close();
        reports.end(this);
    }

    @Override
    public El build() {
        El pack = El.div("pack");
        steps.clear();
        while (steps.size() < session.size()) {
            int task = steps.size();
            El step = ui.button("learn.next", ExerciseActions.thenToBoard(stage, () -> session.go(task)));
            steps.add(step);
            pack.add(step);
        }
        Runnable restart = ExerciseActions.thenToBoard(stage, session::startAfresh);
        El afresh = ui.button(
                "tasks.afresh",
                "afresh",
                () -> ui.confirm("tasks.afresh", Phrase.of("tasks.afresh.question"), "tasks.afresh", restart));
        if (session.isAtSummary()) {
            return summary(pack, afresh);
        }
        ExerciseActions actions = new ExerciseActions(
                ui, session.exercise(), session::reload, ExerciseActions.thenToBoard(stage, session::next));
        El results = ui.action("tasks.summary", "summary", Icons.CHART, () -> session.go(session.size()));
        Runnable update = () -> {
            actions.update(false);
            markSteps();
        };
        return stage.mount(
                session.exercise(),
                actions.shortcuts(),
                update,
                actions.row(results.enabled(!steps.isEmpty())),
                El.div("card puzzles", pack, afresh.flag("quiet", true)).shown(!steps.isEmpty()));
    }

    @Override
    public El besideTitle() {
        return ui.iconButton(
                        "share.open",
                        Icons.SHARE,
                        () -> router.go(router.address().with("view", View.SETS.id())))
                .attr("data-action", "share");
    }

    private El summary(El pack, El afresh) {
        El name = ui.nameField("friend.name", "pupil", session.name());
        El report = El.div("card report");
        El buttons = El.div("buttons");
        El outcome = El.of("p", "note");
        Runnable update = () -> {
            String text = session.summary(ui.texts());
            report.text(text);
            El copy = ui.copyButton(text + "\n" + Browser.address(session.set().link()), outcome.text(""));
            buttons.set(afresh, copy.flag("primary", true).attr("data-action", "copy"));
        };
        name.on("input", event -> {
            session.rename(name.value());
            update.run();
        });
        update.run();
        markSteps();
        return El.div(
                "sheet",
                ui.text("h2", "tasks.summary"),
                ui.text("p", "tasks.summary.about"),
                name,
                report,
                pack,
                buttons,
                outcome);
    }

    private void markSteps() {
        for (int task = 0; task < steps.size(); task++) {
            Outcome outcome = session.outcome(task);
            String mark =
                    switch (outcome) {
                        case UNTRIED -> "" + (task + 1);
                        case FAILED -> "↻";
                        case HELPED -> "✓";
                        case SOLVED -> "★";
                    };
            steps.get(task)
                    .text(mark)
                    .attr("data-state", outcome.id)
                    .attr("aria-current", task == session.place() ? "step" : "")
                    .attr("aria-label", ui.texts().say(session.describe(ui.texts(), task)));
        }
    }
}
