package muehle.browser.learn;

import muehle.app.App;
import muehle.app.learn.Course;
import muehle.app.learn.Progress;
import muehle.app.learn.Trainer;
import muehle.app.route.View;
import muehle.browser.page.Page;
import muehle.browser.platform.Browser;

/** Adds lessons and puzzles to the page. */
public final class LearnScreens {
    private LearnScreens() {}

    public static void install(Page page) {
        App app = page.app();
        Runnable refresh = page.stage()::refresh;
        Progress progress = page.progress();
        Course course = new Course(progress, page.resources(), app.scheduler(), page.notices()::show, refresh);
        Trainer trainer =
                new Trainer(progress, page.resources(), app.scheduler(), Browser::today, page.notices()::show, refresh);
        page.add(
                View.PUZZLES,
                new PuzzleScreen(
                        page.ui(), page.stage(), app.router(), trainer, progress, () -> page.run("embed", "")));
        page.add(
                View.LESSONS,
                new LessonScreen(
                        page.ui(),
                        page.stage(),
                        app.router(),
                        course,
                        progress,
                        () -> app.router().go(app.links().playAddress())));
    }
}
