package muehle.app.learn;

import java.util.List;
import java.util.function.Consumer;
import muehle.app.port.Resources;
import muehle.app.port.Scheduler;
import muehle.app.text.Phrase;
import muehle.engine.learn.Lesson;
import muehle.engine.rules.Game;

/** Leads through the lessons, in order or as the player picks them. */
public final class Course {
    /** The first lessons teach the rules; the rest are strategy. */
    public static final int RULE_LESSONS = 7;

    private final Progress progress;
    private final Consumer<Phrase> notices;
    private final Exercise exercise;
    private final Shelf<Lesson> shelf;
    private int current;

    public Course(
            Progress progress, Resources resources, Scheduler scheduler, Consumer<Phrase> notices, Runnable changed) {
        this.progress = progress;
        this.notices = notices;
        exercise = new Exercise(scheduler, changed);
        shelf = new Shelf<>(resources, "data/lessons.txt", Lesson::parseAll, exercise);
    }

    public Exercise exercise() {
        return exercise;
    }

    /** Empty until they have loaded. */
    public List<Lesson> lessons() {
        return shelf.entries();
    }

    /** The place of the lesson on the board. */
    public int current() {
        return current;
    }

    /** Goes on with the lesson on the board, or else with the first that is not finished. */
    public void resume() {
        if (!exercise.isPosed()) {
            shelf.whenLoaded(() -> pose(firstUnfinished()));
        }
    }

    public void open(String id) {
        shelf.whenLoaded(() -> {
            for (int place = 0; place < lessons().size(); place++) {
                if (lessons().get(place).id().equals(id)) {
                    pose(place);
                    return;
                }
            }
            notices.accept(Phrase.of("learn.noSuchLesson"));
            pose(firstUnfinished());
        });
    }

    public void next() {
        shelf.whenLoaded(
                () -> pose(exercise.isPosed() ? (current + 1) % lessons().size() : firstUnfinished()));
    }

    /** Whether the rules or the whole course have just been finished, so that a game is the next thing. */
    public boolean invitesToPlay() {
        return exercise.isSolved()
                && (current == RULE_LESSONS - 1 || current == lessons().size() - 1);
    }

    private int firstUnfinished() {
        for (int place = 0; place < lessons().size(); place++) {
            if (!progress.hasFinished(lessons().get(place).id())) {
                return place;
            }
        }
        return 0;
    }

    private void pose(int place) {
        current = place;
        exercise.pose(
                lessons().get(place).task(), new Teacher(lessons().get(place).id()));
    }

    private final class Teacher implements Coach {
        private final String id;

        Teacher(String id) {
            this.id = id;
        }

        @Override
        public Phrase title() {
            return say("title");
        }

        @Override
        public Phrase question(int found) {
            return say(found == 0 ? "task" : "more");
        }

        @Override
        public Phrase objection() {
            return say("why");
        }

        @Override
        public Phrase praise(Game end) {
            return say("done");
        }

        @Override
        public void stumbled() {}

        @Override
        public void solved(boolean unaided) {
            progress.finish(id);
        }

        private Phrase say(String part) {
            return Phrase.of("lesson." + id + "." + part);
        }
    }
}
