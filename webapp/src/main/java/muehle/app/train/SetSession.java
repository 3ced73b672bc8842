package muehle.app.train;

import java.util.ArrayList;
import java.util.List;
import muehle.app.App;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.app.route.Router;
import muehle.app.text.Phrase;
import muehle.app.text.Texts;
import muehle.app.train.StoredSets.Outcome;
import muehle.engine.game.BoardAnnotation;
import muehle.engine.game.State;
import muehle.engine.game.Variant;
import muehle.engine.puzzle.Answer;
import muehle.engine.puzzle.Task;
import muehle.engine.rules.InputException;
import org.jspecify.annotations.Nullable;

/**
 * Leads a pupil through the set that the address names, and then to its summary. Each step enters the address anew,
 * because the next task may be of another game.
 */
public final class SetSession {
    /** In the screen's memory: the task on the board, from 0. The place after the last task is the summary. */
    private static final String PLACE = "place";

    private final App app;
    private final Router router;
    private final SetReader reader;
    private final StoredSets stored;
    private final Runnable changed;
    private TaskSet set = new TaskSet(List.of());
    private String key = "";
    private int place;
    private Exercise exercise;

    /** The address whose data is loading. */
    private @Nullable Link awaited;

    public SetSession(App app, SetReader reader, StoredSets stored, Runnable changed) {
        this.app = app;
        this.reader = reader;
        this.stored = stored;
        this.changed = changed;
        router = app.router();
        exercise = newExercise(Link.DEFAULT_GAME);
    }

    /** Takes on the present address, or throws an {@link InputException}. */
    public void enter() {
        Link address = router.address();
        Exercise waiting = newExercise(address.gameId());
        TaskSet read = reader.read(
                TaskSet.listed(address),
                address.gameId(),
                () -> {
                    if (address.equals(awaited)) {
                        reload();
                    }
                },
                () -> waiting.clear(Phrase.of("learn.missing")));
        awaited = address;
        if (read == null) {
            exercise = waiting;
        } else if (read.tasks().isEmpty()) {
            throw new InputException("tasks.size", "a set must have 1 to {0} tasks", TaskSet.MOST);
        } else {
            show(read, address.gameId());
        }
    }

    /** Another screen takes over. */
    public void close() {
        awaited = null;
    }

    public void reload() {
        router.amend(new Link());
    }

    /** Without a task while the data loads. Behind the summary it holds the last task. */
    public Exercise exercise() {
        return exercise;
    }

    public TaskSet set() {
        return set;
    }

    public int size() {
        return exercise.isPosed() ? set.tasks().size() : 0;
    }

    public int place() {
        return place;
    }

    public boolean isAtSummary() {
        return exercise.isPosed() && place == size();
    }

    public Outcome outcome(int task) {
        return stored.outcome(key, task);
    }

    public String name() {
        return stored.name(key);
    }

    public void rename(String name) {
        stored.rename(key, name);
    }

    /** Goes to a task, or with {@link #size} to the summary. */
    public void go(int wanted) {
        Link address = set.link(taskAt(wanted).start().variant());
        router.update(address, new Json().put(PLACE, wanted));
        reload();
    }

    /** From a lesson's example to its task, and from a task to the next that is not done. */
    public void next() {
        if (exercise.isWatching()) {
            exercise.restart();
        } else if (exercise.isPosed()) {
            go(firstOpen(place + 1));
        }
    }

    /** Forgets the name and the results, for the next pupil. */
    public void startAfresh() {
        stored.forget(key);
        key = "";
        go(0);
    }

    /** The name and the score, then a line for each task. */
    public String summary(Texts texts) {
        List<String> lines = new ArrayList<>();
        int done = 0;
        int unaided = 0;
        for (int task = 0; task < size(); task++) {
            done += outcome(task).isDone() ? 1 : 0;
            unaided += outcome(task) == Outcome.SOLVED ? 1 : 0;
            lines.add(texts.say(describe(texts, task)));
        }
        lines.add(0, texts.get("tasks.score", done, size(), unaided));
        lines.add(0, name());
        return String.join("\n", lines).trim();
    }

    /** Such as "2. Mill in one: solved". */
    public Phrase describe(Texts texts, int task) {
        Variant game = taskAt(task).start().variant();
        String title = texts.sayIn(game.id(), game.textGroup(), taskAt(task).title());
        return Phrase.of("tasks.line", task + 1, title, Phrase.of("tasks." + outcome(task).id));
    }

    private void show(TaskSet read, String shownGame) {
        Json memory = router.screenMemory();
        boolean stays = exercise.isPosed() && read.key().equals(key) && memory.has(PLACE);
        set = read;
        key = read.key();
        int wanted =
                memory.has(PLACE) ? Math.min(memory.count(PLACE), set.tasks().size()) : firstOpen(0);
        SetTask task = taskAt(wanted);
        Variant game = task.start().variant();
        if (!stays || wanted != place) {
            place = wanted;
            exercise = newExercise(game.id());
            boolean isNew = place < set.tasks().size() && outcome(place) == Outcome.UNTRIED;
            exercise.pose(task.task, new Recorder(task.coach), isNew ? task.example : null);
        }
        router.update(set.link(game), new Json().put(PLACE, place));
        if (!game.id().equals(shownGame)) {
            reload();
        }
    }

    private SetTask taskAt(int wanted) {
        return set.tasks().get(Math.min(wanted, set.tasks().size() - 1));
    }

    private int firstOpen(int from) {
        int open = from;
        while (open < set.tasks().size() && outcome(open).isDone()) {
            open++;
        }
        return open;
    }

    private Exercise newExercise(String game) {
        return new Exercise(app.games().of(game), app.scheduler(), changed);
    }

    /** Lends a task's own words, and keeps the outcome with the set instead of the device's progress. */
    private final class Recorder implements Coach {
        private final Coach words;

        Recorder(Coach words) {
            this.words = words;
        }

        @Override
        public Phrase title() {
            return Phrase.of("learn.step", words.title(), place + 1, size());
        }

        @Override
        public Phrase idea() {
            return words.idea();
        }

        @Override
        public List<BoardAnnotation> figures(State shown, boolean inExample) {
            return words.figures(shown, inExample);
        }

        @Override
        public Phrase question(int found) {
            return words.question(found);
        }

        @Override
        public Phrase objection(Task task, Answer wrong, int found) {
            return words.objection(task, wrong, found);
        }

        @Override
        public Phrase praise(State end) {
            return words.praise(end);
        }

        @Override
        public void stumbled() {
            stored.record(key, place, false);
        }

        @Override
        public void solved(boolean unaided) {
            stored.record(key, place, true);
        }
    }
}
