package muehle.tools.review;

import java.util.List;
import java.util.function.ToIntBiFunction;
import muehle.engine.analysis.Grade;
import muehle.engine.analysis.Review.Verdict;
import muehle.engine.game.State;
import muehle.tools.arena.Share;

/** How well grades agree with the truth. */
final class Agreement {
    private int turns;
    private int called;
    private int costly;
    private int calledRightly;
    private int risky;
    private int riskyAndCostly;
    private int soundTurns;
    private int soundLines;

    /**
     * Compares the review's verdict on a turn with the truth. A result is the mover's: 1, 0 or -1.
     *
     * @param best the result of the best turn
     * @param resultOf gives the result of a turn in a position
     */
    void check(State before, String played, Verdict verdict, int best, ToIntBiFunction<State, String> resultOf) {
        boolean threwValueAway = resultOf.applyAsInt(before, played) != best;
        add(verdict.grade(), threwValueAway);
        if (threwValueAway && verdict.grade().isMistake()) {
            addLine(
                    turnsThatKeep(before, verdict.better(), best, resultOf),
                    verdict.better().size());
        }
    }

    void addAll(Agreement part) {
        turns += part.turns;
        called += part.called;
        costly += part.costly;
        calledRightly += part.calledRightly;
        risky += part.risky;
        riskyAndCostly += part.riskyAndCostly;
        soundTurns += part.soundTurns;
        soundLines += part.soundLines;
    }

    /** Counts a turn; {@code threwValueAway} is the solution's verdict. */
    void add(Grade grade, boolean threwValueAway) {
        turns++;
        costly += threwValueAway ? 1 : 0;
        if (grade.isMistake()) {
            called++;
            calledRightly += threwValueAway ? 1 : 0;
        } else if (grade == Grade.RISKY) {
            risky++;
            riskyAndCostly += threwValueAway ? 1 : 0;
        }
    }

    /** Counts the better line of a true mistake, of whose turns the first so many keep the value. */
    void addLine(int kept, int length) {
        soundTurns += kept > 0 ? 1 : 0;
        soundLines += kept == length ? 1 : 0;
    }

    @Override
    public String toString() {
        return String.join(
                System.lineSeparator() + "  ",
                turns + " turns",
                "precision " + share(calledRightly, called),
                "recall " + share(calledRightly, costly),
                "risky turns that threw value away " + share(riskyAndCostly, risky),
                "better turns that keep the value " + share(soundTurns, calledRightly),
                "better lines that keep it to their end " + share(soundLines, calledRightly));
    }

    /** For how many turns of a line the player who begins it has this result. */
    private static int turnsThatKeep(
            State start, List<String> line, int result, ToIntBiFunction<State, String> resultOf) {
        State game = start;
        for (int kept = 0; kept < line.size(); kept++) {
            if (resultOf.applyAsInt(game, line.get(kept)) != (game.toMove() == start.toMove() ? result : -result)) {
                return kept;
            }
            game = game.play(line.get(kept));
        }
        return line.size();
    }

    private static String share(int hits, int count) {
        return hits + " of " + count + (count == 0 ? "" : ", " + Share.of(hits, count));
    }
}
