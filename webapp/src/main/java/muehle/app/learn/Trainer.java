package muehle.app.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import muehle.app.board.Narrator;
import muehle.app.json.Json;
import muehle.app.morris.MorrisPresenter;
import muehle.app.port.Resources;
import muehle.app.port.Scheduler;
import muehle.app.text.Phrase;
import muehle.engine.learn.Kind;
import muehle.engine.learn.Puzzle;
import muehle.engine.learn.Task;
import muehle.engine.nine.NineMensMorris;
import muehle.engine.rules.Game;
import muehle.engine.search.Dice;
import org.jspecify.annotations.Nullable;

/** Picks puzzles: the day's, one that suits the player, a failed one again, or the one of a link. */
public final class Trainer {
    /** Stands in a link for the puzzle of the day on which it is opened. */
    public static final String DAILY = "daily";

    /** A prime above any number of puzzles, so that none returns before all have had their day. */
    private static final int DAILY_STRIDE = 7919;

    private final Progress progress;
    private final IntSupplier today;
    private final Consumer<Phrase> notices;
    private final Dice dice;
    private final Exercise exercise;
    private final Shelf<Puzzle> shelf;
    private @Nullable Puzzle current;
    private @Nullable Kind kind;

    /** A trainer for which {@code today} gives the player's date, in days since 1970. */
    public Trainer(
            Progress progress,
            Resources resources,
            Scheduler scheduler,
            IntSupplier today,
            Consumer<Phrase> notices,
            Runnable changed) {
        this.progress = progress;
        this.today = today;
        this.notices = notices;
        dice = new Dice((int) (scheduler.now() % Integer.MAX_VALUE));
        exercise = new Exercise(scheduler, changed);
        shelf = new Shelf<>(resources, "data/puzzles.txt", Puzzle::parseAll, exercise);
    }

    public Exercise exercise() {
        return exercise;
    }

    /** The puzzle on the board. */
    public @Nullable Puzzle current() {
        return exercise.isPosed() ? current : null;
    }

    /** The only kind that {@link #next} picks, or null for any. */
    public @Nullable Kind kind() {
        return kind;
    }

    public int size() {
        return shelf.entries().size();
    }

    /** How many puzzles of the set were solved unaided, or else wait for another try. */
    public int count(boolean solved) {
        return withResult(solved).size();
    }

    public boolean showsDaily() {
        Puzzle puzzle = current();
        return puzzle != null && puzzle.id().equals(dailyOf(today.getAsInt()).id());
    }

    /** Goes on with the puzzle on the board. Else the day's comes first, but not as a beginner's very first. */
    public void resume() {
        if (!exercise.isPosed()) {
            if (progress.hasSolvedDaily(today.getAsInt())
                    || progress.results().names().isEmpty()) {
                next();
            } else {
                open(DAILY);
            }
        }
    }

    public void open(String id) {
        shelf.whenLoaded(() -> {
            String wanted = id.equals(DAILY) ? dailyOf(today.getAsInt()).id() : id;
            for (Puzzle puzzle : shelf.entries()) {
                if (puzzle.id().equals(wanted)) {
                    pose(puzzle);
                    return;
                }
            }
            notices.accept(Phrase.of("learn.noSuchPuzzle"));
            next();
        });
    }

    public void choose(@Nullable Kind only) {
        kind = only;
        next();
    }

    /** Poses a puzzle as near the player's grade as can be, and a new one while there is any. */
    public void next() {
        shelf.whenLoaded(() -> {
            Json results = progress.results();
            int grade = progress.grade();
            List<Puzzle> best = new ArrayList<>();
            int leastMisfit = Integer.MAX_VALUE;
            for (Puzzle puzzle : shelf.entries()) {
                int misfit = Math.abs(puzzle.grade() - grade)
                        + (results.has(puzzle.id()) ? 10 : 0)
                        + (kind == null || kind == puzzle.kind() ? 0 : 100);
                if (misfit < leastMisfit) {
                    leastMisfit = misfit;
                    best.clear();
                }
                if (misfit == leastMisfit) {
                    best.add(puzzle);
                }
            }
            poseOneOf(best);
        });
    }

    public void retryFailed() {
        shelf.whenLoaded(() -> poseOneOf(withResult(false)));
    }

    private List<Puzzle> withResult(boolean solved) {
        Json results = progress.results();
        List<Puzzle> puzzles = new ArrayList<>();
        for (Puzzle puzzle : shelf.entries()) {
            if (results.has(puzzle.id()) && results.flag(puzzle.id()) == solved) {
                puzzles.add(puzzle);
            }
        }
        return puzzles;
    }

    /** Not the one on the board, unless it is the only one. */
    private void poseOneOf(List<Puzzle> puzzles) {
        if (puzzles.size() > 1) {
            puzzles.remove(current);
        }
        if (!puzzles.isEmpty()) {
            pose(puzzles.get(dice.below(puzzles.size())));
        }
    }

    /** Neither the easiest nor the hardest, since everyone gets the same. */
    private Puzzle dailyOf(int day) {
        List<Puzzle> middling = new ArrayList<>();
        for (Puzzle puzzle : shelf.entries()) {
            if (puzzle.grade() > 1 && puzzle.grade() < Puzzle.HARDEST) {
                middling.add(puzzle);
            }
        }
        List<Puzzle> choice = middling.isEmpty() ? shelf.entries() : middling;
        return choice.get(Math.abs(day % choice.size()) * DAILY_STRIDE % choice.size());
    }

    private void pose(Puzzle puzzle) {
        current = puzzle;
        Task task = puzzle.task();
        exercise.pose(task, new Setter(puzzle, task));
    }

    private final class Setter implements Coach {
        private final Puzzle puzzle;
        private final Task task;

        /** The day on which it was posed: a daily puzzle begun before midnight still counts after. */
        private final int day = today.getAsInt();

        Setter(Puzzle puzzle, Task task) {
            this.puzzle = puzzle;
            this.task = task;
        }

        @Override
        public Phrase title() {
            return Phrase.of("puzzle." + puzzle.kind().id() + ".title");
        }

        @Override
        public Phrase question(int found) {
            if (found > 0) {
                return Phrase.of(puzzle.kind() == Kind.DEFENCE ? "puzzle.defence.more" : "puzzle.more");
            }
            Kind aim = puzzle.kind() == Kind.PLACING_TRAP || puzzle.kind() == Kind.FLYING ? Kind.WIN : puzzle.kind();
            int turns = 0;
            for (Task step = task; step != null; step = step.intended().next()) {
                turns++;
            }
            return Phrase.of(
                            "puzzle.side",
                            Narrator.colour(task.game().position().side()))
                    .then(Phrase.of("puzzle." + aim.id() + ".task", turns));
        }

        @Override
        public Phrase objection() {
            return Phrase.NONE;
        }

        @Override
        public Phrase praise(Game end) {
            if (end.outcome().isOver()) {
                return MorrisPresenter.NINE.ending(NineMensMorris.state(end));
            }
            boolean ownWords = puzzle.kind() == Kind.DEFENCE || puzzle.kind() == Kind.RUNNING_MILL;
            return Phrase.of(ownWords ? "puzzle." + puzzle.kind().id() + ".done" : "puzzle.done");
        }

        @Override
        public void stumbled() {
            progress.record(puzzle, false);
        }

        @Override
        public void solved(boolean unaided) {
            if (unaided) {
                progress.record(puzzle, true);
            }
            if (puzzle.id().equals(dailyOf(day).id())) {
                progress.solveDaily(day);
            }
        }
    }
}
