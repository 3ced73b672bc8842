package muehle.browser.learn;

import java.util.ArrayList;
import java.util.List;
import muehle.app.learn.Course;
import muehle.app.learn.Progress;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.browser.shell.Screen;
import muehle.browser.shell.Shell;
import org.teavm.jso.browser.Window;

/** A lesson on the board, and the list of all. */
final class LessonScreen implements Screen {
    private final Shell shell;
    private final Ui ui;
    private final Course course;
    private final Progress progress;
    private final El list = El.div("card grow lessons");
    private final List<El> entries = new ArrayList<>();

    LessonScreen(Shell shell, Course course, Progress progress) {
        this.shell = shell;
        this.ui = shell.ui();
        this.course = course;
        this.progress = progress;
    }

    @Override
    public El build() {
        entries.clear();
        ExerciseActions actions = new ExerciseActions(ui, course.exercise(), course::next);
        El play = ui.button("learn.play", shell::showPlay).flag("primary", true).attr("data-action", "to-play");
        Runnable update = () -> {
            actions.update();
            play.shown(course.invitesToPlay());
            updateList();
        };
        return shell.stage().mount(course.exercise(), update, play, actions.row(), list.set());
    }

    private void updateList() {
        while (entries.size() < course.lessons().size()) {
            addEntry(entries.size());
        }
        list.shown(!entries.isEmpty());
        for (int place = 0; place < entries.size(); place++) {
            String id = course.lessons().get(place).id();
            String title = ui.texts().get("lesson." + id + ".title");
            boolean finished = progress.hasFinished(id);
            entries.get(place)
                    .flag("finished", finished)
                    .attr("aria-current", place == course.current() ? "step" : "")
                    .attr("aria-label", finished ? ui.texts().get("learn.finished", title) : title);
        }
    }

    private void addEntry(int place) {
        String id = course.lessons().get(place).id();
        if (place == 0 || place == Course.RULE_LESSONS) {
            list.add(ui.text("h2", place == 0 ? "learn.rules" : "learn.strategy"));
        }
        El entry = ui.button("lesson." + id + ".title", () -> {
            course.open(id);
            shell.stage().focusBoard();
            // On a phone the list lies below the board.
            Window.current().scrollTo(0, 0);
        });
        entries.add(entry.flag("quiet", true).attr("data-lesson", id));
        list.add(entry);
    }
}
