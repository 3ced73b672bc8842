package muehle.browser.train;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import muehle.app.Links;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.app.route.Router;
import muehle.app.route.View;
import muehle.app.train.Course;
import muehle.app.train.SetTask;
import muehle.browser.board.Stage;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.browser.shell.Screen;
import muehle.engine.full.Games;
import muehle.engine.game.Variant;
import muehle.engine.games.morris.regional.RegionalVariant;
import muehle.engine.games.nine.NineMensMorris;

/** A lesson on the board, and the list of its game's lessons. */
final class LessonScreen implements Screen {
    /** In the screen's memory: whether the example is on the board. */
    private static final String EXAMPLE = "example";

    static final String EYE = "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12m10-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6";

    private final Ui ui;
    private final Stage stage;
    private final Router router;
    private final Links links;
    private final Map<String, Course> courses;
    private final HostReports reports;
    private final Runnable openEmbed;
    private final SetPicker setPicker;
    private final Bookmark bookmark;
    private Course course;

    LessonScreen(
            Ui ui,
            Stage stage,
            Router router,
            Links links,
            Map<String, Course> courses,
            HostReports reports,
            SetPicker setPicker,
            Runnable openEmbed) {
        this.setPicker = setPicker;
        this.openEmbed = openEmbed;
        this.ui = ui;
        this.stage = stage;
        this.router = router;
        bookmark = new Bookmark(router);
        this.links = links;
        this.courses = courses;
        this.reports = reports;
        course = courseOf(NineMensMorris.VARIANT);
    }

    @Override
    public void enter() {
        bookmark.reset();
        course = courseOf(Games.of(router.address().gameId()));
        reports.begin(this, course.exercise());
        String id = router.address().get("lesson");
        Json memory = router.screenMemory();
        if (id.isEmpty()) {
            course.resume();
        } else if (!memory.has(EXAMPLE) || !id.equals(course.current())) {
            course.open(id, memory.flag(EXAMPLE));
        }
    }

    @Override
    public El build() {
        return new Controls().mount();
    }

    @Override
    public El besideTitle() {
        return ui.embedButton(openEmbed);
    }

    @Override
    public void close() {
        reports.end(this);
    }

    private Course courseOf(Variant game) {
        return Objects.requireNonNull(courses.get(game.id()));
    }

    private void play() {
        Link underWay = links.playAddress();
        router.go(Games.of(underWay.gameId()) == course.game() ? underWay : Link.of(course.game()));
    }

    /** One building of the screen's own elements. */
    private final class Controls {
        private final ExerciseActions actions =
                new ExerciseActions(ui, course.exercise(), course::reload, course::next);
        private final El example = ui.action("learn.example", EYE, course::showExample);
        private final El puzzles =
                ui.button("learn.toPuzzles", "to-puzzles", () -> router.go(View.PUZZLES.link(course.game())));
        private final El onward = El.div(
                "buttons after-game",
                ui.button("learn.play", "to-play", LessonScreen.this::play).flag("primary", true),
                puzzles);
        private final El list = El.div("card grow lessons");
        private final El add = setPicker.button(() -> SetTask.lessonId(course.game(), course.current()));
        private final List<El> entries = new ArrayList<>();

        El mount() {
            El row = actions.row(example.attr("data-action", EXAMPLE));
            // A regional game's lessons take morris for granted, so whoever is new to that needs Help.
            El rules = ui.button("learn.allRules", "to-rules", () -> router.go(View.HELP.link(course.game())))
                    .flag("quiet", true)
                    .shown(course.game() instanceof RegionalVariant);
            return stage.mount(course.exercise(), actions.shortcuts(), this::update, row, onward, list, add, rules);
        }

        private void update() {
            actions.update(course.invitesToPlay());
            example.enabled(course.exercise().isPosed());
            add.shown(course.exercise().isPosed());
            onward.shown(course.invitesToPlay());
            puzzles.shown(course.game().hasPuzzles());
            while (entries.size() < course.lessons().size()) {
                addEntry(entries.size());
            }
            list.shown(!entries.isEmpty());
            entries.forEach(this::mark);
            if (course.exercise().isPosed()) {
                bookmark.note(
                        Link.of(course.game()).with("lesson", course.current()),
                        new Json().put(EXAMPLE, course.exercise().isWatching()));
            }
        }

        private void mark(El entry) {
            String id = entry.attr("data-lesson");
            String title = ui.texts().get("lesson." + id + ".title");
            boolean finished = course.hasFinished(id);
            entry.flag("finished", finished)
                    .attr("aria-current", id.equals(course.current()) ? "step" : "")
                    .attr("aria-label", finished ? ui.texts().get("learn.finished", title) : title);
        }

        private void addEntry(int place) {
            String id = course.lessons().get(place).id();
            if (place == 0 || place == course.game().ruleLessons()) {
                list.add(ui.text("h2", place == 0 ? "learn.rules" : "learn.strategy"));
            }
            El entry = ui.button(
                    "lesson." + id + ".title", ExerciseActions.thenToBoard(stage, () -> course.open(id, true)));
            entries.add(entry.flag("quiet", true).attr("data-lesson", id));
            list.add(entry);
        }
    }
}
