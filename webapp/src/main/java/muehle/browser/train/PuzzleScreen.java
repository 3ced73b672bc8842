package muehle.browser.train;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import muehle.app.link.Link;
import muehle.app.route.Router;
import muehle.app.text.Texts;
import muehle.app.train.Pack;
import muehle.app.train.Progress;
import muehle.app.train.SetTask;
import muehle.app.train.TaskFiles;
import muehle.app.train.Trainer;
import muehle.browser.board.Stage;
import muehle.browser.dom.Dialog;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.browser.platform.Browser;
import muehle.browser.shell.Screen;
import muehle.engine.puzzle.Kind;
import muehle.engine.puzzle.Puzzle;
import muehle.engine.rules.InputException;
import org.jspecify.annotations.Nullable;

/** A puzzle on the board, the ways to pick another, and the player's progress. */
final class PuzzleScreen implements Screen {
    private static final String CHAIN =
            "m9 15 6-6M11 6l1.5-1.5a4.9 4.9 0 0 1 7 7L18 13M13 18l-1.5 1.5a4.9 4.9 0 0 1-7-7L6 11";
    private static final String ANY = "any";

    private final Stage stage;
    private final Router router;
    private final Runnable openEmbed;
    private final Ui ui;
    private final Texts texts;
    private final Map<String, Trainer> trainers;
    private final Progress progress;
    private final HostReports reports;
    private final SetPicker setPicker;
    private final Bookmark bookmark;
    private Trainer trainer;
    private boolean open;

    PuzzleScreen(
            Ui ui,
            Stage stage,
            Router router,
            Map<String, Trainer> trainers,
            Progress progress,
            HostReports reports,
            SetPicker setPicker,
            Runnable openEmbed) {
        this.setPicker = setPicker;
        this.reports = reports;
        this.ui = ui;
        this.texts = ui.texts();
        this.stage = stage;
        this.router = router;
        bookmark = new Bookmark(router);
        this.trainers = trainers;
        trainer = Objects.requireNonNull(trainers.get(Link.DEFAULT_GAME));
        this.progress = progress;
        this.openEmbed = openEmbed;
    }

    @Override
    public void enter() {
        Link address = router.address();
        Trainer wanted = trainers.get(address.gameId());
        if (wanted == null || !wanted.game().hasPuzzles()) {
            throw new InputException("learn.noPuzzles", "this game has no puzzles");
        }
        trainer = wanted;
        bookmark.reset();
        open = true;
        reports.begin(this, trainer.exercise());
        trainer.enter(address.get("puzzle"), router.screenMemory());
    }

    @Override
    public void close() {
        open = false;
        reports.end(this);
    }

    /** Midnight may have passed. */
    void checkDate() {
        if (open) {
            trainer.catchUp();
            stage.refresh();
        }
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
        Link link = Link.of(trainer.game()).with("puzzle", puzzle.id());
        String address = Browser.address(link);
        Dialog dialog = ui.dialog("puzzle.share.title");
        El field =
                El.of("input", "code").attr("readonly", "readonly").attr("aria-label", texts.get("puzzle.share.title"));
        El outcome = El.of("p", "note");
        El embed = ui.button("nav.embed", openEmbed);
        El copy = ui.copyButton(address, outcome);
        dialog.add(
                        ui.localWarning(),
                        field.value(address),
                        El.div("buttons", outcome, embed.attr("data-action", "embed"), copy.flag("primary", true)))
                .open();
    }

    /** One building of the screen's own elements. */
    private final class Controls {
        private final ExerciseActions actions =
                new ExerciseActions(ui, trainer.exercise(), trainer::reload, trainer::next);
        private final El share = ui.action("puzzle.share", CHAIN, PuzzleScreen.this::share);
        private final El grade = El.of("p", "difficulty");
        private final El daily = picker("daily", () -> trainer.open(TaskFiles.DAILY));

        private final El again = picker("retry-failed", trainer::retryFailed);
        private final El kinds = ui.select(
                "puzzle.kind",
                List.of(ANY),
                id -> texts.get("puzzle." + id + ".title"),
                id -> trainer.choose(Kind.withId(id)));
        private final El figures = El.of("dl");
        private final El pack = El.div("pack");
        private final El add = setPicker.button(() -> SetTask.puzzleId(
                trainer.game(), Objects.requireNonNull(trainer.current()).id()));
        private final El card =
                El.div("card puzzles", pack, grade, El.div("buttons", daily, again), kinds, figures, add);

        El mount() {
            El row = actions.row(share.attr("data-action", "share-puzzle"));
            return stage.mount(trainer.exercise(), actions.shortcuts(), this::update, row, card);
        }

        private void update() {
            actions.update(false);
            Puzzle puzzle = trainer.current();
            share.enabled(puzzle != null);
            card.shown(puzzle != null);
            int today = Browser.today();
            if (puzzle == null) {
                return;
            }
            showPack(trainer.pack(), puzzle);
            bookmark.note(Link.of(trainer.game()).with("puzzle", puzzle.id()), trainer.memory());
            El pips = El.of("span", "pips");
            for (int pip = 1; pip <= Puzzle.HARDEST; pip++) {
                pips.add(El.of("i").flag("full", pip <= puzzle.grade()));
            }
            grade.set(ui.text("span", "puzzle.grade", puzzle.grade()), pips);
            int failed = trainer.count(false);
            daily.text(texts.get(progress.hasSolvedDaily(trainer.game(), today) ? "puzzle.dailyDone" : "puzzle.daily"));
            again.text(texts.get("puzzle.again", failed)).enabled(failed > 0);
            listKinds();
            Kind kind = trainer.kind();
            kinds.value(kind == null ? ANY : kind.id());
            figures.set(
                    figure("puzzle.streak", "" + progress.streak(trainer.game(), today)),
                    figure("puzzle.solved", trainer.count(true) + " / " + trainer.size()),
                    figure("puzzle.level", progress.grade(trainer.game()) + " / " + Puzzle.HARDEST));
        }

        private void showPack(@Nullable Pack shown, Puzzle current) {
            pack.set().shown(shown != null);
            for (int place = 0; shown != null && place < shown.puzzles().size(); place++) {
                Puzzle puzzle = shown.puzzles().get(place);
                Boolean solved = progress.result(puzzle);
                String state = solved == null ? "untried" : solved ? "solved" : "failed";
                pack.add(picker("", () -> trainer.open(puzzle.id()))
                        .text(solved == null ? "" + (place + 1) : solved ? "✓" : "↻")
                        .attr("data-state", state)
                        .attr("aria-current", puzzle.equals(current) ? "step" : "")
                        .attr("aria-label", texts.get("puzzle.pack." + state, place + 1)));
            }
        }

        private El figure(String key, String value) {
            return El.div("", ui.text("dt", key), El.of("dd").text(value));
        }

        private El picker(String name, Runnable pick) {
            return ui.button("puzzle.daily", name, ExerciseActions.thenToBoard(stage, pick));
        }

        /** They are known only once the puzzles have loaded. */
        private void listKinds() {
            for (Kind kind : trainer.kinds()) {
                if (kinds.node().querySelector("[value=" + kind.id() + "]") == null) {
                    kinds.add(
                            ui.text("option", "puzzle." + kind.id() + ".title").attr("value", kind.id()));
                }
            }
        }
    }
}
