package muehle.browser.train;

import static muehle.engine.puzzle.EndgameFile.PER_DRILL;

import java.util.ArrayList;
import java.util.List;
import muehle.app.text.Phrase;
import muehle.app.text.Texts;
import muehle.app.train.EndgameCourse;
import muehle.app.train.Playout;
import muehle.browser.board.Shortcuts;
import muehle.browser.board.Stage;
import muehle.browser.dom.Choice;
import muehle.browser.dom.El;
import muehle.browser.dom.Icons;
import muehle.browser.dom.Ui;
import muehle.browser.shell.Screen;
import muehle.engine.puzzle.EndgameFile;

/** An endgame on the board, the method of its drill, and the ways to pick another. */
final class EndgameScreen implements Screen {
    private final Ui ui;
    private final Texts texts;
    private final Stage stage;
    private final EndgameCourse course;
    private final Playout playout;

    EndgameScreen(Ui ui, Stage stage, EndgameCourse course) {
        this.ui = ui;
        this.stage = stage;
        this.course = course;
        texts = ui.texts();
        playout = course.playout();
    }

    @Override
    public void enter() {
        course.follow();
    }

    @Override
    public El build() {
        return new Controls().mount();
    }

    @Override
    public void close() {
        course.close();
    }

    /** One building of the screen's own elements. */
    private final class Controls {
        private final El back = ui.action("play.undo", "undo", Icons.UNDO, course::back);
        private final El hint = ui.action("play.hint", "hint", Icons.HINT, playout::hint);
        private final El watch = ui.action("learn.example", "watch", LessonScreen.EYE, playout::watch);
        private final El next = ui.action("learn.next", "redo", Icons.ONWARD, course::next);
        private final El chapters = ui.select(
                "nav.endgames",
                EndgameFile.CHAPTERS,
                id -> texts.get("endgames." + id),
                id -> course.openDrill(id + "-" + EndgameFile.aim(course.place())));
        private final Choice aims = ui.choice(
                "endgames.aim",
                "endgames.",
                EndgameFile.AIMS,
                aim -> course.openDrill(EndgameFile.chapter(course.place()) + "-" + aim));
        private final El method = El.of("p", "method");
        private final El grade = El.of("p", "difficulty");
        private final El opponent = El.of("p", "note");
        private final List<El> positions = new ArrayList<>();
        private final El card = El.div("card puzzles endgames");

        El mount() {
            El pack = El.div("pack");
            for (int number = 0; number < PER_DRILL; number++) {
                int offset = number;
                positions.add(ui.button(
                        "learn.next", ExerciseActions.thenToBoard(stage, () -> course.open(drillStart() + offset))));
                pack.add(positions.get(number));
            }
            card.add(method, chapters, aims.press(""), pack, grade, opponent);
            return stage.mount(
                    playout,
                    new Shortcuts(course::back, course::next, playout::hint),
                    this::update,
                    El.div("actions exercise-actions", back, hint, watch, next),
                    card);
        }

        private void update() {
            boolean again = !playout.isRunning() || playout.isStalled();
            ui.relabel(back, Phrase.of(again ? "learn.retry" : "play.undo"));
            back.enabled(again || playout.canUndo()).flag("primary", again && !playout.isSolved());
            hint.enabled(playout.input().isOpen());
            watch.enabled(playout.isRunning()).attr("aria-pressed", playout.isWatching());
            next.enabled(playout.isPosed()).flag("primary", playout.isSolved());
            card.shown(playout.isPosed());
            if (!playout.isPosed()) {
                return;
            }
            int place = course.place();
            method.text(texts.get("endgames." + EndgameFile.drill(place)));
            chapters.value(EndgameFile.chapter(place));
            aims.press(EndgameFile.aim(place));
            for (int number = 0; number < PER_DRILL; number++) {
                int index = drillStart() + number;
                Boolean unaided = course.result(index);
                String state = unaided == null ? "untried" : unaided ? "solved" : "failed";
                positions
                        .get(number)
                        .text(unaided == null ? "" + (number + 1) : unaided ? "✓" : "↻")
                        .attr("data-state", state)
                        .attr("aria-current", index == place ? "step" : "")
                        .attr("aria-label", texts.get("puzzle.pack." + state, number + 1));
            }
            grade.text(texts.get("puzzle.grade", course.at(place).grade()));
            opponent.text(texts.get(playout.hasTables() ? "endgames.tables" : "endgames.noTables"));
        }

        private int drillStart() {
            return course.place() - course.place() % PER_DRILL;
        }
    }
}
