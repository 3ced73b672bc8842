package muehle.app.train;

import java.util.ArrayList;
import java.util.List;
import muehle.app.board.Narrator;
import muehle.app.board.Presenter;
import muehle.app.text.Phrase;
import muehle.engine.game.State;
import muehle.engine.game.Variant;
import muehle.engine.puzzle.Answer;
import muehle.engine.puzzle.DataFile;
import muehle.engine.puzzle.Lesson;
import muehle.engine.puzzle.Puzzle;
import muehle.engine.puzzle.Task;
import muehle.engine.rules.InputException;
import org.jspecify.annotations.Nullable;

/** One task of a set. Its id is {@code GAME:PUZZLE}, {@code GAME:lesson:LESSON}, or that of an {@link OwnTask}. */
public final class SetTask {
    private static final String LESSON = "lesson";

    final String id;
    final Task task;
    final Coach coach;
    final @Nullable State example;

    private SetTask(String id, Task task, Coach coach, @Nullable State example) {
        this.id = id;
        this.task = task;
        this.coach = coach;
        this.example = example;
    }

    public static String puzzleId(Variant game, String puzzle) {
        return game.id() + ":" + puzzle;
    }

    public static String lessonId(Variant game, String lesson) {
        return game.id() + ":" + LESSON + ":" + lesson;
    }

    /** The data file that {@link #read} needs, given the words of an id after its game; empty for none. */
    static String file(Variant game, List<String> words) {
        if (words.size() == 2 && words.get(0).equals(LESSON)) {
            return TaskFiles.LESSONS;
        }
        return words.size() == 1 && game.hasPuzzles() ? TaskFiles.puzzles(game) : "";
    }

    /** Reads a task, or throws an {@link InputException}. */
    static SetTask read(Presenter presenter, List<String> words, String data) {
        Variant game = presenter.variant();
        if (file(game, words).equals(TaskFiles.LESSONS)) {
            String entry = entry(data, game.id() + " ", LESSON, words.get(1));
            Lesson lesson = Lesson.parseAll(entry, game).get(0);
            return new SetTask(
                    lessonId(game, lesson.id()), lesson.task(), new LessonCoach(lesson.id()), lesson.example());
        }
        if (words.size() < 2) {
            String entry = entry(data, "", "puzzle", String.join("", words));
            Puzzle puzzle = Puzzle.parseAll(entry, game).get(0);
            Task task = puzzle.task();
            return new SetTask(puzzleId(game, puzzle.id()), task, new PuzzleCoach(presenter, puzzle, task), null);
        }
        OwnTask own = new OwnTask(presenter, words);
        return new SetTask(own.id(), own.task(), own, null);
    }

    /** One line of a data file, as a file of its own. */
    private static String entry(String data, String prefix, String kind, String id) {
        int start = data.indexOf("\n" + prefix + id + " ");
        int end = data.indexOf('\n', start + 1);
        if (start < 0 || end < 0) {
            throw new InputException("link.unknown", "\"{0}={1}\" was not found", kind, id);
        }
        return DataFile.format(List.of(data.substring(start + 1, end)));
    }

    public State start() {
        return task.game();
    }

    public Phrase title() {
        return coach.title();
    }

    /** For paper, where a lesson too has to say who moves. */
    public Phrase question() {
        Phrase mover = Phrase.of("puzzle.turn." + Narrator.key(start().toMove()));
        return (example == null ? Phrase.NONE : coach.idea().then(mover)).then(coach.question(0));
    }

    /** Such as {@code d2 / f4, (b4), d1xa7}: the right turns of each step, and the replies to the first of them. */
    public String solution() {
        List<String> steps = new ArrayList<>();
        for (Task step = task; step != null; step = step.intended().next()) {
            List<String> right = new ArrayList<>();
            for (Answer answer : step.answers()) {
                if (answer.isWanted()) {
                    right.add(answer.turn());
                }
            }
            steps.add(String.join(" / ", right));
            if (!step.intended().line().isEmpty()) {
                steps.add("(" + String.join(", ", step.intended().line()) + ")");
            }
        }
        return String.join(", ", steps);
    }
}
