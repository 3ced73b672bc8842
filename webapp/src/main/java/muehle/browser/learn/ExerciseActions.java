package muehle.browser.learn;

import muehle.app.learn.Exercise;
import muehle.browser.board.Shortcuts;
import muehle.browser.dom.El;
import muehle.browser.dom.Icons;
import muehle.browser.dom.Ui;

/** The buttons that lessons and puzzles share. Whichever is the natural next step stands out. */
final class ExerciseActions {
    private static final String ONWARD = "M4 12h16m-6-6 6 6-6 6";

    private final Exercise exercise;
    private final Shortcuts shortcuts;
    private final El retry;
    private final El hint;
    private final El next;

    ExerciseActions(Ui ui, Exercise exercise, Runnable onward) {
        this.exercise = exercise;
        Runnable again = () -> {
            if (exercise.isPosed()) {
                exercise.retry();
            } else {
                onward.run();
            }
        };
        shortcuts = new Shortcuts(again, onward, exercise::hint);
        retry = ui.action("learn.retry", Icons.UNDO, again).attr("data-action", "undo");
        hint = ui.action("play.hint", Icons.HINT, exercise::hint).attr("data-action", "hint");

        next = ui.action("learn.next", ONWARD, onward).attr("data-action", "redo");
    }

    Shortcuts shortcuts() {
        return shortcuts;
    }

    El row(El... more) {
        return El.div("actions", retry, hint).add(more).add(next);
    }

    void update() {
        boolean stuck = exercise.isRefuted() || !exercise.isPosed();
        retry.enabled(stuck || exercise.input().isHalfMade()).flag("primary", exercise.isRefuted());
        hint.enabled(exercise.isRefuted() || exercise.input().isOpen());
        next.flag("primary", exercise.isSolved());
    }
}
