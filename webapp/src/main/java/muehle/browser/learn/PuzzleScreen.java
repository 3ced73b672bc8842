package muehle.browser.learn;

import java.util.ArrayList;
import java.util.List;
import muehle.app.json.Json;
import muehle.app.learn.Progress;
import muehle.app.learn.Trainer;
import muehle.app.link.Link;
import muehle.app.route.Router;
import muehle.app.text.Texts;
import muehle.browser.board.Stage;
import muehle.browser.dom.Dialog;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.browser.platform.Browser;
import muehle.browser.shell.Screen;
import muehle.engine.learn.Kind;
import muehle.engine.learn.Puzzle;
import org.teavm.jso.browser.Window;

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
    private final Trainer trainer;
    private final Progress progress;

    PuzzleScreen(Ui ui, Stage stage, Router router, Trainer trainer, Progress progress, Runnable openEmbed) {
        this.ui = ui;
        this.texts = ui.texts();
        this.stage = stage;
        this.router = router;
        this.trainer = trainer;
        this.progress = progress;
        this.openEmbed = openEmbed;
    }

    @Override
    public void enter() {
        stage.unmount();
        String id = router.address().get("puzzle");
        Puzzle shown = trainer.current();
        if (id.isEmpty()) {
            trainer.resume();
        } else if (shown == null || !id.equals(shown.id())) {
            trainer.open(id);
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
        Link link = new Link().with("puzzle", puzzle.id());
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
            return stage.mount(trainer.exercise(), actions.shortcuts(), this::update, row, card);
        }

        private void update() {
            actions.update();
            Puzzle puzzle = trainer.current();
            share.enabled(puzzle != null);
            card.shown(puzzle != null);
            if (puzzle == null) {
                return;
            }
            router.update(new Link().with("puzzle", puzzle.id()), new Json());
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
                        stage.focusBoard();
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
