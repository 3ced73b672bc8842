package muehle.app.train;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import muehle.app.board.Presenter;
import muehle.app.json.Json;
import muehle.app.port.Resources;
import muehle.app.port.Scheduler;
import muehle.app.text.Phrase;
import muehle.engine.game.State;
import muehle.engine.game.Variant;
import muehle.engine.puzzle.Kind;
import muehle.engine.puzzle.Puzzle;
import muehle.engine.puzzle.Task;
import muehle.engine.search.Dice;
import org.jspecify.annotations.Nullable;

/** Picks a game's puzzles: the day's, the next of a suitable pack, a failed one again, or the one of a link. */
public final class Trainer {
    /** The daily puzzles come from the head of the data, so that adding to it leaves each day its puzzle. */
    private static final int DAILY_HEAD = 1084;

    /** A prime above that number, so that none returns before all have had their day. */
    private static final int DAILY_STRIDE = 7919;

    private final Presenter presenter;
    private final Variant game;
    private final Progress progress;
    private final IntSupplier today;
    private final Consumer<Phrase> notices;
    private final Dice dice;
    private final Exercise exercise;
    private final LazyFile<Puzzle> file;
    private List<Pack> packs = new ArrayList<>();
    private @Nullable Puzzle current;
    private @Nullable Pack pack;
    private @Nullable Kind kind;

    /** The day whose puzzle is on the board, or 0. One that was begun before midnight still counts after. */
    private int day;

    /** A trainer for which {@code today} gives the player's date, in days since 1970. */
    public Trainer(
            Presenter presenter,
            Progress progress,
            Resources resources,
            Scheduler scheduler,
            IntSupplier today,
            Consumer<Phrase> notices,
            Runnable changed) {
        this.presenter = presenter;
        game = presenter.variant();
        this.progress = progress;
        this.today = today;
        this.notices = notices;
        dice = new Dice((int) (scheduler.now() % Integer.MAX_VALUE));
        exercise = new Exercise(presenter, scheduler, changed);
        file = new LazyFile<>(resources, TaskFiles.puzzles(game), this::read, exercise::clear);
    }

    public Variant game() {
        return game;
    }

    public Exercise exercise() {
        return exercise;
    }

    /** The puzzle on the board. */
    public @Nullable Puzzle current() {
        return exercise.isPosed() ? current : null;
    }

    /** Its pack; the daily puzzle stands alone. */
    public @Nullable Pack pack() {
        return exercise.isPosed() ? pack : null;
    }

    /** The only kind that {@link #next} picks, or null for any. */
    public @Nullable Kind kind() {
        return kind;
    }

    /** The kinds that this game has; none until its puzzles have loaded. */
    public List<Kind> kinds() {
        List<Kind> kinds = new ArrayList<>();
        for (Pack any : packs) {
            if (!kinds.contains(any.kind())) {
                kinds.add(any.kind());
            }
        }
        return kinds;
    }

    public int size() {
        return file.entries().size();
    }

    /** How many puzzles of the set were solved unaided, or else wait for another try. */
    public int count(boolean solved) {
        return withResult(solved).size();
    }

    public boolean showsDaily() {
        return exercise.isPosed() && day == today.getAsInt();
    }

    /** What {@link #enter} needs beside the puzzle's id. */
    public Json memory() {
        return new Json().put("day", day).put("kind", kind == null ? "" : kind.id());
    }

    /** Takes on an address's puzzle, if it names one. Without a {@link #memory} it is a link, which begins anew. */
    public void enter(String id, Json memory) {
        boolean returns = memory.has("day");
        kind = returns ? Kind.withId(memory.text("kind")) : kind;
        Puzzle shown = current();
        if (shown != null && (id.isEmpty() || (returns && id.equals(shown.id())))) {
            catchUp();
        } else if (id.isEmpty()) {
            resume();
        } else {
            open(memory.count("day") > 0 ? TaskFiles.DAILY : id);
        }
    }

    /** Puts today's puzzle in place of another day's, unless the player is in the middle of that. */
    public void catchUp() {
        if (day > 0 && !showsDaily() && (exercise.isAtStart() || exercise.isSolved())) {
            open(TaskFiles.DAILY);
        }
    }

    public void open(String id) {
        file.whenLoaded(() -> {
            String wanted = id.equals(TaskFiles.DAILY) ? daily().id() : id;
            for (Puzzle puzzle : file.entries()) {
                if (puzzle.id().equals(wanted)) {
                    pose(puzzle, id.equals(TaskFiles.DAILY));
                    return;
                }
            }
            notices.accept(Phrase.of("learn.noSuchPuzzle"));
            openPack();
        });
    }

    /** Loads again what could not be loaded. */
    public void reload() {
        file.again();
    }

    public void choose(@Nullable Kind only) {
        kind = only;
        file.whenLoaded(this::openPack);
    }

    /** Poses the next untried puzzle of this pack, or else of the pack that suits the player best. */
    public void next() {
        file.whenLoaded(() -> {
            Pack open = pack();
            List<Puzzle> left = open == null || (kind != null && kind != open.kind())
                    ? new ArrayList<>()
                    : open.untried(progress.results(game), open.puzzles().indexOf(current));
            left.remove(current);
            if (left.isEmpty()) {
                openPack();
            } else {
                pose(left.get(0), false);
            }
        });
    }

    public void retryFailed() {
        file.whenLoaded(() -> poseOneOf(withResult(false)));
    }

    /** The day's puzzle comes first, but not for a beginner. */
    private void resume() {
        if (progress.hasSolvedDaily(game, today.getAsInt())
                || (progress.grade(game) == 1 && progress.streak(game, today.getAsInt()) == 0)) {
            next();
        } else {
            open(TaskFiles.DAILY);
        }
    }

    private List<Puzzle> read(String text) {
        List<Puzzle> puzzles = Puzzle.parseAll(text, game);
        packs = Pack.of(puzzles);
        return puzzles;
    }

    private void openPack() {
        Json results = progress.results(game);
        int grade = progress.grade(game);
        List<Puzzle> best = new ArrayList<>();
        int leastMisfit = Integer.MAX_VALUE;
        for (Pack other : packs) {
            List<Puzzle> untried = other.untried(results, 0);
            Puzzle first = (untried.isEmpty() ? other.puzzles() : untried).get(0);
            int misfit = other.misfit(results, grade)
                    + (first.equals(current) ? 2000 : 0)
                    + (kind == null || kind == other.kind() ? 0 : 4000);
            if (misfit < leastMisfit) {
                leastMisfit = misfit;
                best.clear();
            }
            if (misfit == leastMisfit) {
                best.addAll(untried.isEmpty() ? other.puzzles() : untried.subList(0, 1));
            }
        }
        poseOneOf(best);
    }

    private List<Puzzle> withResult(boolean solved) {
        Json results = progress.results(game);
        List<Puzzle> puzzles = new ArrayList<>();
        for (Puzzle puzzle : file.entries()) {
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
            pose(puzzles.get(dice.below(puzzles.size())), false);
        }
    }

    /** Neither the easiest nor the hardest, since everyone gets the same. */
    private Puzzle daily() {
        List<Puzzle> middling = new ArrayList<>();
        for (Puzzle puzzle : file.entries().subList(0, Math.min(DAILY_HEAD, size()))) {
            if (puzzle.grade() > 1 && puzzle.grade() < Puzzle.HARDEST) {
                middling.add(puzzle);
            }
        }
        List<Puzzle> choice = middling.isEmpty() ? file.entries() : middling;
        return choice.get(Math.abs(today.getAsInt() % choice.size()) * DAILY_STRIDE % choice.size());
    }

    /** The daily puzzle stands alone only if it was asked for as such. Otherwise it has its place in a pack. */
    private void pose(Puzzle puzzle, boolean asDaily) {
        Task task = puzzle.task();
        current = puzzle;
        day = asDaily ? today.getAsInt() : 0;
        pack = null;
        for (Pack other : packs) {
            pack = day == 0 && other.puzzles().contains(puzzle) ? other : pack;
        }
        exercise.pose(task, new PackSetter(puzzle, task), null);
    }

    /** Adds what concerns the pack or the day, and records how it goes. */
    private final class PackSetter extends PuzzleCoach {
        private final Puzzle puzzle;

        PackSetter(Puzzle puzzle, Task task) {
            super(presenter, puzzle, task);
            this.puzzle = puzzle;
        }

        @Override
        public Phrase title() {
            return pack == null
                    ? Phrase.of(showsDaily() ? "puzzle.daily" : "puzzle.dailyPast")
                    : Phrase.of(
                            "learn.step",
                            super.title(),
                            pack.puzzles().indexOf(current) + 1,
                            pack.puzzles().size());
        }

        @Override
        public Phrase praise(State end) {
            boolean last =
                    pack != null && pack.untried(progress.results(game), 0).isEmpty();
            return super.praise(end)
                    .then(Boolean.FALSE.equals(progress.result(puzzle)) ? Phrase.of("puzzle.waits") : Phrase.NONE)
                    .then(last ? Phrase.of("puzzle.packDone") : Phrase.NONE);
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
            if (day > 0 || daily().equals(current)) {
                progress.solveDaily(game, day > 0 ? day : today.getAsInt(), today.getAsInt());
            }
        }
    }
}
