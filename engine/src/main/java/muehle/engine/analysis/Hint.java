package muehle.engine.analysis;

import static muehle.engine.search.Assessment.CERTAIN;

import java.util.List;
import muehle.engine.rules.Game;
import muehle.engine.rules.Turn;
import muehle.engine.search.Assessment;

/**
 * A good turn, with what it does on the board and what it is worth.
 *
 * @param points the set of points that the reason speaks of
 */
record Hint(Turn turn, Reason reason, int points, Standing standing) {
    /** Turns whose chances differ by no more than this are equally good. */
    private static final int AS_GOOD = 5;

    private static final int LIKELY = 800;

    /** What can be said of a hint's value. Those that are not named {@code LIKELY} are proven. */
    enum Standing {
        WINS("wins"),
        ONLY_DEFENCE("only-defence"),
        DRAWS("draws"),
        LOST("lost"),
        LIKELY_WINS("likely-wins"),
        LIKELY_ONLY_DEFENCE("likely-only-defence"),
        LIKELY_LOST("likely-lost"),
        OPEN("open");

        final String id;

        Standing(String id) {
            this.id = id;
        }
    }

    /** Picks among the assessed turns of a game that is not over. */
    static Hint choose(Game game, List<Assessment> assessments) {
        Assessment best = assessments.get(0);
        Assessment chosen = best;
        // In a decided game the order holds more than the chances: the way forward, or the longest defence.
        if (Chances.of(best).likeliest() == 0) {
            for (Assessment other : assessments) {
                boolean asGood = other.loss() <= best.loss() + AS_GOOD
                        && other.win() >= best.win() - AS_GOOD
                        && (other.proven() || !best.proven());
                Reason reason = Reason.of(game, other.turn());
                if (asGood && reason != Reason.DRAWS_GAME && reason.compareTo(Reason.of(game, chosen.turn())) < 0) {
                    chosen = other;
                }
            }
        }
        Reason reason = Reason.of(game, chosen.turn());
        return new Hint(chosen.turn(), reason, reason.points(game, chosen.turn()), standing(chosen, assessments));
    }

    private static Standing standing(Assessment chosen, List<Assessment> all) {
        boolean othersLose = true;
        boolean othersLikelyLose = true;
        for (Assessment other : all) {
            if (!other.equals(chosen)) {
                othersLose &= other.proven() && other.loss() == CERTAIN;
                othersLikelyLose &= other.loss() >= LIKELY;
            }
        }
        if (chosen.win() >= LIKELY) {
            return chosen.proven() ? Standing.WINS : Standing.LIKELY_WINS;
        }
        if (chosen.loss() >= LIKELY) {
            return chosen.proven() && othersLose ? Standing.LOST : Standing.LIKELY_LOST;
        }
        if (othersLikelyLose && all.size() > 1 && chosen.loss() < CERTAIN / 2) {
            return othersLose ? Standing.ONLY_DEFENCE : Standing.LIKELY_ONLY_DEFENCE;
        }
        return chosen.proven() ? Standing.DRAWS : Standing.OPEN;
    }
}
