package muehle.app.train;

import java.util.List;
import java.util.function.Consumer;
import muehle.app.board.Presenter;
import muehle.app.port.Resources;
import muehle.app.port.Scheduler;
import muehle.app.text.Phrase;
import muehle.engine.game.State;
import muehle.engine.game.Variant;
import muehle.engine.puzzle.Lesson;

/** Leads through one game's lessons, in order or as the player picks them. */
public final class Course {

    private final Variant game;
    private final Progress progress;
    private final Consumer<Phrase> notices;
    private final Exercise exercise;
    private final LazyFile<Lesson> file;
    private int current;

    public Course(
            Presenter presenter,
            Progress progress,
            Resources resources,
            Scheduler scheduler,
            Consumer<Phrase> notices,
            Runnable changed) {
        this.progress = progress;
        this.notices = notices;
        game = presenter.variant();
        exercise = new Exercise(presenter, scheduler, changed);
        file = new LazyFile<>(
                resources, TaskFiles.LESSONS, text -> Lesson.parseAll(text, presenter.variant()), exercise::clear);
    }

    public Variant game() {
        return game;
    }

    public Exercise exercise() {
        return exercise;
    }

    /** Empty until they have loaded. */
    public List<Lesson> lessons() {
        return file.entries();
    }

    /** The id of the lesson on the board, or the empty text. */
    public String current() {
        return exercise.isPosed() ? lessons().get(current).id() : "";
    }

    public boolean hasFinished(String id) {
        return progress.hasFinished(game, id);
    }

    /** Goes on with the lesson on the board, or else with the first that is not finished. */
    public void resume() {
        if (!exercise.isPosed()) {
            file.whenLoaded(() -> pose(firstUnfinished(), true));
        }
    }

    /** Opens a lesson at its example, or else at its task. */
    public void open(String id, boolean exampleFirst) {
        file.whenLoaded(() -> {
            for (int place = 0; place < lessons().size(); place++) {
                if (lessons().get(place).id().equals(id)) {
                    pose(place, exampleFirst);
                    return;
                }
            }
            notices.accept(Phrase.of("learn.noSuchLesson"));
            pose(firstUnfinished(), true);
        });
    }

    /** Loads again what could not be loaded. */
    public void reload() {
        file.again();
    }

    public void showExample() {
        if (exercise.isPosed()) {
            exercise.show(lessons().get(current).example());
        }
    }

    /** From an example to its task, from there to the next lesson, and from the last to any that was left out. */
    public void next() {
        if (exercise.isWatching()) {
            exercise.restart();
        } else if (exercise.isPosed()) {
            file.whenLoaded(() -> pose(current + 1 < lessons().size() ? current + 1 : firstUnfinished(), true));
        } else {
            reload();
        }
    }

    /** Whether the rules or the last lesson have just been finished, so that a game is the next thing. */
    public boolean invitesToPlay() {
        return isComplete()
                || (exercise.isSolved()
                        && (completesRules() || current == lessons().size() - 1));
    }

    /** Whether the lesson on the board is solved, and no other is left. */
    public boolean isComplete() {
        return exercise.isSolved()
                && hasFinished(lessons().get(firstUnfinished()).id());
    }

    /** Whether the lesson on the board is about the rules, and none of those is left. */
    private boolean completesRules() {
        return current < game.ruleLessons() && firstUnfinished() >= game.ruleLessons();
    }

    private int firstUnfinished() {
        for (int place = 0; place < lessons().size(); place++) {
            if (!hasFinished(lessons().get(place).id())) {
                return place;
            }
        }
        return 0;
    }

    private void pose(int place, boolean exampleFirst) {
        current = place;
        Lesson lesson = lessons().get(place);
        exercise.pose(lesson.task(), new Teacher(lesson.id()), exampleFirst ? lesson.example() : null);
    }

    /** Adds what concerns the course, and records the lesson. */
    private final class Teacher extends LessonCoach {
        Teacher(String id) {
            super(id);
        }

        @Override
        public Phrase title() {
            return Phrase.of("learn.step", super.title(), current + 1, lessons().size());
        }

        @Override
        public Phrase praise(State end) {
            if (isComplete()) {
                return super.praise(end).then(Phrase.of("learn.complete"));
            }
            if (current == lessons().size() - 1) {
                return super.praise(end).then(Phrase.of("learn.last"));
            }
            return super.praise(end).then(completesRules() ? Phrase.of("learn.rulesDone") : Phrase.NONE);
        }

        @Override
        public void solved(boolean unaided) {
            progress.finish(game, id);
        }
    }
}
