package muehle.app.train;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import muehle.app.MemoryValues;
import muehle.app.Rig;
import muehle.app.port.Resources;
import muehle.app.text.Phrase;
import muehle.engine.game.Variant;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.puzzle.Answer;
import muehle.engine.puzzle.Kind;
import muehle.engine.puzzle.Puzzle;
import muehle.engine.puzzle.Task;
import muehle.harness.Project;

/** Lessons and puzzles in one tab, on the shipped data, which arrives when a test lets it. */
public final class LearnRig implements Resources {
    final Rig rig;
    final Progress progress;
    final Trainer trainer;
    int today = 20_000;
    boolean offline;
    public UnaryOperator<String> damage = text -> text;

    private final List<Runnable> arrivals = new ArrayList<>();

    public LearnRig(MemoryValues storage) {
        this(storage, NineMensMorris.VARIANT);
    }

    LearnRig(MemoryValues storage, Variant game) {
        rig = Rig.open(storage, "");
        progress = new Progress(rig.app.store());
        trainer = new Trainer(Rig.GAMES.of(game), progress, this, rig.scheduler, () -> today, this::notice, () -> {});
    }

    /** Stores one of everything that progress holds. */
    public static void fill(Progress progress, Variant game, int today) {
        progress.finish(game, "mill");
        progress.record(new Puzzle(game, "id", Kind.WIN, 0, 0, 1, "!"), true);
        progress.solveDaily(game, today, today);
        progress.finishEndgame("id", false, today);
        progress.passOpening();
    }

    Course course(Variant game) {
        return new Course(Rig.GAMES.of(game), progress, this, rig.scheduler, this::notice, () -> {});
    }

    private void notice(Phrase notice) {
        rig.notices.add(Rig.say(notice));
    }

    static String file(String name) {
        try {
            return Files.readString(Project.ROOT.resolve("static").resolve(name));
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    static String status(Exercise exercise) {
        return Rig.say(exercise.scene().headline()) + " | "
                + Rig.say(exercise.scene().sentence());
    }

    static Answer wrong(Task task) {
        return task.answers().stream()
                .filter(answer -> !answer.verdict().isRight())
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void load(String name, Consumer<String> loaded, Runnable failed) {
        arrivals.add(offline ? failed : () -> loaded.accept(damage.apply(file(name))));
    }

    @Override
    public List<Resources.Language> languages() {
        return List.of();
    }

    /** Lets the data arrive and every pause pass. */
    public void settle() {
        while (!arrivals.isEmpty()) {
            arrivals.remove(0).run();
        }
        for (int second = 0; second < 15; second++) {
            rig.scheduler.advance(1000);
        }
    }

    void solve(Exercise exercise, Task task) {
        for (Task step = task; step != null; step = step.intended().next()) {
            exercise.type(step.intended().turn());
            settle();
        }
    }

    void solvePuzzle() {
        settle();
        solve(trainer.exercise(), trainer.current().task());
    }

    void failPuzzle() {
        settle();
        trainer.exercise().type(wrong(trainer.current().task()).turn());
        settle();
    }
}
