package muehle.browser.learn;

import muehle.app.App;
import muehle.app.learn.Course;
import muehle.app.learn.Progress;
import muehle.app.learn.Trainer;
import muehle.app.play.Match;
import muehle.browser.dom.El;
import muehle.browser.dom.Icons;
import muehle.browser.platform.Browser;
import muehle.browser.shell.Shell;

/** Adds lessons and puzzles to the page. */
public final class LearnScreens {
    private static final String TARGET =
            "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M7.5 12a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M12 12v.1";
    private static final String BOOK = "M12 6C9 4 6 4 3 4.5V19c3-.5 6-.5 9 1.5 3-2 6-2 9-1.5V4.5C18 4 15 4 12 6v14";

    private final Shell shell;
    private final Progress progress;
    private final Course course;
    private final Trainer trainer;

    private LearnScreens(Shell shell) {
        this.shell = shell;
        App app = shell.app();
        Runnable refresh = shell.stage()::refresh;
        progress = new Progress(app.store());
        course = new Course(progress, shell.resources(), app.scheduler(), shell.notices()::show, refresh);
        trainer = new Trainer(
                progress, shell.resources(), app.scheduler(), Browser::today, shell.notices()::show, refresh);
    }

    public static void install(Shell shell) {
        LearnScreens screens = new LearnScreens(shell);
        shell.navigation().tab("puzzles", TARGET, () -> screens.showPuzzles(screens.trainer::resume));
        shell.navigation().tab("learn", BOOK, () -> screens.showLessons(screens.course::resume));
        shell.onLink("puzzle", link -> screens.showPuzzles(() -> screens.trainer.open(link.get("puzzle"))));
        shell.onLink("lesson", link -> screens.showLessons(() -> screens.course.open(link.get("lesson"))));
        shell.playExtras().offer(screens::offerStands, screens::offer);
    }

    private void showPuzzles(Runnable pick) {
        pick.run();
        shell.show("puzzles", new PuzzleScreen(shell, trainer, progress));
    }

    private void showLessons(Runnable pick) {
        pick.run();
        shell.show("learn", new LessonScreen(shell, course, progress));
    }

    /** Whoever starts to play has answered the offer for now. */
    private boolean offerStands() {
        Match match = shell.app().play().match();
        return progress.isNewcomer()
                && match.game().length() < 2
                && match.game().position().isPlacing();
    }

    private El offer() {
        El accept = shell.ui().button("learn.offer", () -> showLessons(course::resume));
        El dismiss = shell.ui().iconButton("learn.dismiss", Icons.CLOSE, () -> {
            progress.dismissOffer();
            shell.stage().refresh();
            shell.stage().focusBoard();
        });
        return El.div("", accept.attr("data-action", "learn"), dismiss.attr("data-action", "dismiss-offer"));
    }
}
