package muehle.app.train;

import java.util.function.Consumer;
import muehle.app.json.Json;
import muehle.app.store.Section;
import muehle.app.store.Store;
import muehle.engine.game.Variant;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/** The lessons, puzzles and drills done: the stored section {@code learn}. */
public final class Progress {
    private static final String LESSONS = "lessons";
    private static final String PUZZLES = "puzzles";
    private static final String ENDGAMES = "endgames";
    private static final String OPENINGS = "openings";
    private static final String RESULTS = "results";
    private static final String SKILL = "skill";
    private static final String DAY = "day";
    private static final String STREAK = "streak";

    /** Skill counts hundredths of a grade above grade 1. */
    private static final int GRADE = 100;

    /** With these steps the grade settles where about two puzzles in three are solved. */
    private static final int RISE = 20;

    private static final int FALL = 40;

    private final Section section;
    private final Store store;

    public Progress(Store store) {
        this.store = store;
        section = store.section("learn", Progress::check);
    }

    public boolean hasFinished(Variant game, String lesson) {
        return section.read().object(LESSONS).object(game.id()).flag(lesson);
    }

    /** The grade that suits the player now. */
    public int grade(Variant game) {
        return Math.min(Puzzle.HARDEST, 1 + (puzzles(game).count(SKILL) + GRADE / 2) / GRADE);
    }

    /** The days in a row, up to today or yesterday, on which the daily puzzle was solved. */
    public int streak(Variant game, int today) {
        return puzzles(game).count(DAY) >= today - 1 ? puzzles(game).count(STREAK) : 0;
    }

    public boolean hasSolvedDaily(Variant game, int today) {
        // West of where it was solved, the last day is still to come.
        int last = puzzles(game).count(DAY);
        return last == today || (last == today + 1 && puzzles(game).count(STREAK) > 1);
    }

    /** Whether a puzzle was solved unaided; null if it has not been tried. */
    public @Nullable Boolean result(Puzzle puzzle) {
        return results(puzzle.game()).has(puzzle.id()) ? results(puzzle.game()).flag(puzzle.id()) : null;
    }

    /** How many puzzles were solved unaided. */
    public int solvedCount(Variant game) {
        Json results = results(game);
        int count = 0;
        for (String id : results.names()) {
            count += results.flag(id) ? 1 : 0;
        }
        return count;
    }

    /** By puzzle id: true if it was solved unaided, false if it waits for another try. */
    Json results(Variant game) {
        return puzzles(game).object(RESULTS);
    }

    void finish(Variant game, String lesson) {
        section.update(learn -> {
            Json games = learn.object(LESSONS);
            learn.put(LESSONS, games.put(game.id(), games.object(game.id()).put(lesson, true)));
        });
        store.keep();
    }

    /** Only the first meeting with a puzzle says anything about skill, and a plain one says nothing. */
    void record(Puzzle puzzle, boolean solved) {
        update(puzzle.game(), puzzles -> {
            Json results = puzzles.object(RESULTS);
            if (!results.has(puzzle.id()) && !puzzle.kind().isForBeginners()) {
                int skill = puzzles.count(SKILL);
                // Solving one far below the player's grade proves nothing, nor does failing one far above.
                int above = GRADE * (puzzle.grade() - 1) - skill;
                int step = solved ? Math.max(0, RISE + above / 10) : Math.min(0, above / 5 - FALL);
                puzzles.put(SKILL, Math.max(0, Math.min(skill + step, GRADE * (Puzzle.HARDEST - 1))));
            }
            puzzles.put(RESULTS, results.put(puzzle.id(), solved || results.flag(puzzle.id())));
        });
        store.keep();
    }

    /** An earlier day, from an old tab or a journey westwards, changes nothing. */
    void solveDaily(Variant game, int day, int today) {
        update(game, puzzles -> {
            int last = puzzles.count(DAY);
            if (day > last) {
                puzzles.put(DAY, day).put(STREAK, day == last + 1 ? puzzles.count(STREAK) + 1 : 1);
            } else if (last > today + 2) {
                // No journey explains that: the clock was wrong, and would otherwise hold up the streak for good.
                puzzles.put(DAY, day);
            }
        });
    }

    /** By id, the endgames that were played to their goal: true if unaided. */
    public Json endgames() {
        return endgames(section.read()).object(RESULTS);
    }

    boolean hasFinishedEndgameOn(int day) {
        return endgames(section.read()).count(DAY) == day;
    }

    void finishEndgame(String id, boolean unaided, int day) {
        section.update(learn -> {
            Json results = endgames(learn).object(RESULTS);
            results.put(id, unaided || results.flag(id));
            Json course = new Json().put(DAY, day).put(RESULTS, results);
            learn.put(ENDGAMES, learn.object(ENDGAMES).put(NineMensMorris.VARIANT.id(), course));
        });
        store.keep();
    }

    private static Json endgames(Json learn) {
        return learn.object(ENDGAMES).object(NineMensMorris.VARIANT.id());
    }

    /** How many drills of the opening went without a slip. */
    public int openings() {
        return section.read().count(OPENINGS);
    }

    public void passOpening() {
        section.update(learn -> learn.put(OPENINGS, learn.count(OPENINGS) + 1));
    }

    /** Each game has its own results, level and streak. */
    private Json puzzles(Variant game) {
        return section.read().object(PUZZLES).object(game.id());
    }

    private void update(Variant game, Consumer<Json> change) {
        section.update(learn -> {
            Json puzzles = learn.object(PUZZLES).object(game.id());
            change.accept(puzzles);
            learn.put(PUZZLES, learn.object(PUZZLES).put(game.id(), puzzles));
        });
    }

    private static void check(Json learn) {
        learn.count(OPENINGS);
        for (String game : learn.object(ENDGAMES).names()) {
            learn.object(ENDGAMES).object(game).count(DAY);
            checkFlags(learn.object(ENDGAMES).object(game).object(RESULTS));
        }
        learn.object(LESSONS)
                .names()
                .forEach(game -> checkFlags(learn.object(LESSONS).object(game)));
        for (String game : learn.object(PUZZLES).names()) {
            Json puzzles = learn.object(PUZZLES).object(game);
            puzzles.count(SKILL);
            puzzles.count(DAY);
            puzzles.count(STREAK);
            checkFlags(puzzles.object(RESULTS));
        }
    }

    private static void checkFlags(Json flags) {
        for (String name : flags.names()) {
            flags.flag(name);
        }
    }
}
