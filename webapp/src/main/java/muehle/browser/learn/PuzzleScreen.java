package muehle.browser.learn;

import java.util.ArrayList;
import java.util.List;
import muehle.app.learn.Progress;
import muehle.app.learn.Trainer;
import muehle.app.link.Link;
import muehle.app.text.Texts;
import muehle.browser.dom.Dialog;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.browser.platform.Browser;
import muehle.browser.screens.EmbedDialog;
import muehle.browser.shell.Screen;
import muehle.browser.shell.Shell;
import muehle.engine.learn.Kind;
import muehle.engine.learn.Puzzle;
import org.teavm.jso.browser.Window;

/** A puzzle on the board, the ways to pick another, and the player's progress. */
final class PuzzleScreen implements Screen {
    private static final String CHAIN =
            "m9 15 6-6M11 6l1.5-1.5a4.9 4.9 0 0 1 7 7L18 13M13 18l-1.5 1.5a4.9 4.9 0 0 1-7-7L6 11";
    private static final String ANY = "any";

    private final Shell shell;
    private final Ui ui;
    private final Texts texts;
    private final Trainer trainer;
    private final Progress progress;

    PuzzleScreen(Shell shell, Trainer trainer, Progress progress) {
        this.shell = shell;
        this.ui = shell.ui();
        this.texts = ui.texts();
        this.trainer = trainer;
        this.progress = progress;
    }

    @Override
    public El build() {
        return new Controls().mount();
    }

    private void share() {
        Puzzle puzzle = trainer.current();
        if (puzzle == null) {
            return;
        }
        Link link = new Link().with("puzzle", puzzle.id());
        String address = shell.address(link);
        Dialog dialog = ui.dialog("puzzle.share.title");
        El field =
                El.of("input", "code").attr("readonly", "readonly").attr("aria-label", texts.get("puzzle.share.title"));
        El outcome = El.of("p", "note");
        El embed = ui.button("nav.embed", () -> {
            dialog.close();
            EmbedDialog.open(shell, link);
        });
        El copy = ui.copyButton(address, outcome);
        dialog.add(
                        field.value(address),
                        El.div("buttons", outcome, embed.attr("data-action", "embed"), copy.flag("primary", true)))
                .open();
    }

    /** One building of the screen's own elements. */
    private final class Controls {
        private final ExerciseActions actions = new ExerciseActions(ui, trainer.exercise(), trainer::next);
        private final El share = ui.action("puzzle.share", CHAIN, PuzzleScreen.this::share);
        private final El grade = El.of("p", "difficulty");
        private final El daily = picker("daily", () -> trainer.open(Trainer.DAILY));
        private final El again = picker("retry-failed", trainer::retryFailed);
        private final El kinds = ui.select(
                "puzzle.kind",
                kindIds(),
                id -> texts.get("puzzle." + id + ".title"),
                id -> trainer.choose(Kind.withId(id)));
        private final El figures = El.of("dl");
        private final El card = El.div("card puzzles", grade, El.div("buttons", daily, again), kinds, figures);

        El mount() {
            El row = actions.row(share.attr("data-action", "share-puzzle"));
            return shell.stage().mount(trainer.exercise(), this::update, row, card);
        }

        private void update() {
            actions.update();
            Puzzle puzzle = trainer.current();
            share.enabled(puzzle != null);
            card.shown(puzzle != null);
            if (puzzle == null) {
                return;
            }
            El pips = El.of("span", "pips");
            for (int pip = 1; pip <= Puzzle.HARDEST; pip++) {
                pips.add(El.of("i").flag("full", pip <= puzzle.grade()));
            }
            grade.set(
                    ui.text("span", trainer.showsDaily() ? "puzzle.gradeDaily" : "puzzle.grade", puzzle.grade()), pips);
            int today = Browser.today();
            int failed = trainer.count(false);
            daily.text(texts.get(progress.hasSolvedDaily(today) ? "puzzle.dailyDone" : "puzzle.daily"));
            again.text(texts.get("puzzle.again", failed)).enabled(failed > 0);
            Kind kind = trainer.kind();
            kinds.value(kind == null ? ANY : kind.id());
            figures.set(
                    figure("puzzle.streak", "" + progress.streak(today)),
                    figure("puzzle.solved", trainer.count(true) + " / " + trainer.size()),
                    figure("puzzle.level", progress.grade() + " / " + Puzzle.HARDEST));
        }

        private El figure(String key, String value) {
            return El.div("", ui.text("dt", key), El.of("dd").text(value));
        }

        private El picker(String name, Runnable pick) {
            return ui.button("puzzle.daily", () -> {
                        pick.run();
                        shell.stage().focusBoard();
                        Window.current().scrollTo(0, 0);
                    })
                    .attr("data-action", name);
        }

        private List<String> kindIds() {
            List<String> ids = new ArrayList<>();
            ids.add(ANY);
            for (Kind kind : Kind.values()) {
                ids.add(kind.id());
            }
            return ids;
        }
    }
}
