package muehle.app.learn;

import muehle.app.json.Json;
import muehle.app.store.Section;
import muehle.app.store.Store;
import muehle.engine.learn.Puzzle;

/** What the player has done in lessons and puzzles: the stored section {@code learn}. */
public final class Progress {
    private static final String LESSONS = "lessons";
    private static final String PUZZLES = "puzzles";
    private static final String DISMISSED = "dismissed";
    private static final String SKILL = "skill";
    private static final String DAY = "day";
    private static final String STREAK = "streak";

    /** Skill counts hundredths of a grade above grade 1. */
    private static final int GRADE = 100;

    /** With these steps the grade settles where about two puzzles in three are solved. */
    private static final int RISE = 20;

    private static final int FALL = 40;

    private final Section section;

    public Progress(Store store) {
        section = store.section("learn", Progress::check);
    }

    /** Whether the player has neither finished a lesson nor turned them down. */
    public boolean isNewcomer() {
        return !section.read().has(LESSONS) && !section.read().flag(DISMISSED);
    }

    public void dismissOffer() {
        section.update(learn -> learn.put(DISMISSED, true));
    }

    public boolean hasFinished(String lesson) {
        return section.read().object(LESSONS).flag(lesson);
    }

    /** The grade that suits the player now. */
    public int grade() {
        return Math.min(Puzzle.HARDEST, 1 + (section.read().count(SKILL) + GRADE / 2) / GRADE);
    }

    /** The days in a row, up to today or yesterday, on which the daily puzzle was solved. */
    public int streak(int today) {
        return section.read().count(DAY) >= today - 1 ? section.read().count(STREAK) : 0;
    }

    public boolean hasSolvedDaily(int today) {
        return section.read().count(DAY) == today;
    }

    /** By puzzle id: true if it was solved unaided, false if it waits for another try. */
    Json results() {
        return section.read().object(PUZZLES);
    }

    void finish(String lesson) {
        section.update(learn -> learn.put(LESSONS, learn.object(LESSONS).put(lesson, true)));
    }

    /** Only the first meeting with a puzzle says anything about skill. */
    void record(Puzzle puzzle, boolean solved) {
        section.update(learn -> {
            Json results = learn.object(PUZZLES);
            if (!results.has(puzzle.id())) {
                int skill = learn.count(SKILL);
                // Solving one far below the player's grade proves nothing, nor does failing one far above.
                int above = GRADE * (puzzle.grade() - 1) - skill;
                int step = solved ? Math.max(0, RISE + above / 10) : Math.min(0, above / 5 - FALL);
                learn.put(SKILL, Math.max(0, Math.min(skill + step, GRADE * (Puzzle.HARDEST - 1))));
            }
            learn.put(PUZZLES, results.put(puzzle.id(), solved || results.flag(puzzle.id())));
        });
    }

    void solveDaily(int day) {
        section.update(learn -> {
            int last = learn.count(DAY);
            // A day before the last comes from a clock that was put right, or a journey westwards.
            if (day != last) {
                int kept = day > last + 1 ? 0 : learn.count(STREAK);
                learn.put(DAY, day).put(STREAK, day > last ? kept + 1 : kept);
            }
        });
    }

    private static void check(Json learn) {
        learn.flag(DISMISSED);
        learn.count(SKILL);
        learn.count(DAY);
        learn.count(STREAK);
        checkFlags(learn.object(LESSONS));
        checkFlags(learn.object(PUZZLES));
    }

    private static void checkFlags(Json flags) {
        for (String name : flags.names()) {
            flags.flag(name);
        }
    }
}
