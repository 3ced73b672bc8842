package muehle.browser.learn;

import java.util.ArrayList;
import java.util.List;
import muehle.app.json.Json;
import muehle.app.learn.Course;
import muehle.app.learn.Progress;
import muehle.app.link.Link;
import muehle.app.route.Router;
import muehle.browser.board.Stage;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.browser.shell.Screen;
import org.teavm.jso.browser.Window;

/** A lesson on the board, and the list of all. */
final class LessonScreen implements Screen {
    private final Stage stage;
    private final Router router;
    private final Runnable toPlay;
    private final Ui ui;
    private final Course course;
    private final Progress progress;
    private final El list = El.div("card grow lessons");
    private final List<El> entries = new ArrayList<>();

    LessonScreen(Ui ui, Stage stage, Router router, Course course, Progress progress, Runnable toPlay) {
        this.ui = ui;
        this.stage = stage;
        this.router = router;
        this.course = course;
        this.progress = progress;
        this.toPlay = toPlay;
    }

    @Override
    public void enter() {
        stage.unmount();
        String id = router.address().get("lesson");
        if (id.isEmpty()) {
            course.resume();
        } else if (!id.equals(shownId())) {
            course.open(id);
        }
    }

    private String shownId() {
        return course.exercise().isPosed()
                ? course.lessons().get(course.current()).id()
                : "";
    }

    @Override
    public El build() {
        entries.clear();
        ExerciseActions actions = new ExerciseActions(ui, course.exercise(), course::next);
        El play = ui.button("learn.play", toPlay).flag("primary", true).attr("data-action", "to-play");
        Runnable update = () -> {
            actions.update();
            play.shown(course.invitesToPlay());
            updateList();
            if (course.exercise().isPosed()) {
                router.update(new Link().with("lesson", shownId()), new Json());
            }
        };
        return stage.mount(course.exercise(), actions.shortcuts(), update, play, actions.row(), list.set());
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
            stage.focusBoard();
            // On a phone the list lies below the board.
            Window.current().scrollTo(0, 0);
        });
        entries.add(entry.flag("quiet", true).attr("data-lesson", id));
        list.add(entry);
    }
}
