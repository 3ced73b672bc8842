package muehle.browser.train;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import muehle.app.App;
import muehle.app.analysis.Study;
import muehle.app.board.Presenter;
import muehle.app.link.Link;
import muehle.app.route.View;
import muehle.app.train.Course;
import muehle.app.train.EndgameCourse;
import muehle.app.train.Progress;
import muehle.app.train.SetReader;
import muehle.app.train.SetSession;
import muehle.app.train.Today;
import muehle.app.train.Trainer;
import muehle.browser.page.Page;
import muehle.browser.platform.Browser;
import org.teavm.jso.browser.Window;

/** Adds Train, lessons, puzzles, endgames and the help to the page. */
public final class LearnScreens {
    private static final int MINUTE_MILLIS = 60_000;

    private LearnScreens() {}

    public static void install(Page page, Study study, SetPicker picker, Consumer<Link> embed) {
        App app = page.app();
        Runnable openEmbed = () -> embed.accept(app.router().address());
        Runnable refresh = page.stage()::refresh;
        Progress progress = page.progress();
        HostReports reports = new HostReports(page.host());
        Map<String, Course> courses = new HashMap<>();
        Map<String, Trainer> trainers = new HashMap<>();
        for (Presenter game : app.games().all()) {
            trainers.put(
                    game.variant().id(),
                    new Trainer(
                            game,
                            progress,
                            page.resources(),
                            app.scheduler(),
                            Browser::today,
                            page.notices()::show,
                            refresh));
            courses.put(
                    game.variant().id(),
                    new Course(game, progress, page.resources(), app.scheduler(), page.notices()::show, refresh));
        }

        PuzzleScreen puzzles =
                new PuzzleScreen(page.ui(), page.stage(), app.router(), trainers, progress, reports, picker, openEmbed);
        TrainScreen train = new TrainScreen(
                page.ui(),
                app,
                page.resources(),
                progress,
                new Today(app, progress, study.mistakes()),
                study.studies());
        page.add(View.TRAIN, train);
        EndgameCourse endgames =
                new EndgameCourse(app, progress, page.resources(), Browser::today, page.notices()::show, refresh);
        page.add(View.ENDGAMES, new EndgameScreen(page.ui(), page.stage(), endgames));
        page.add(View.PUZZLES, puzzles);
        page.add(
                View.LESSONS,
                new LessonScreen(
                        page.ui(), page.stage(), app.router(), app.links(), courses, reports, picker, openEmbed));
        SetReader reader = new SetReader(app.games(), page.resources(), page.notices()::show);
        SetSession session = new SetSession(app, reader, picker.stored, refresh);
        page.add(View.SET, new SetScreen(page.ui(), page.stage(), app.router(), session, reports));
        page.add(View.SETS, new SetEditorScreen(page.ui(), app, reader, picker, embed));
        page.add(
                View.HELP,
                new HelpScreen(
                        page.ui(),
                        app.router(),
                        app.links(),
                        new Gallery(page.ui(), app.router(), app.games(), page.resources())));
        Runnable checkDate = () -> {
            puzzles.checkDate();
            train.dataChanged();
        };
        Window.current().addEventListener("visibilitychange", event -> checkDate.run());
        Window.setInterval(checkDate::run, MINUTE_MILLIS);
    }
}
