package muehle.tools.study;

import muehle.engine.analysis.Grade;
import muehle.tools.arena.Share;

/** How well grades agree with the truth. */
final class Agreement {
    private int turns;
    private int called;
    private int costly;
    private int calledRightly;
    private int risky;
    private int riskyAndCostly;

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

    @Override
    public String toString() {
        return String.join(
                System.lineSeparator() + "  ",
                turns + " turns",
                "precision " + share(calledRightly, called),
                "recall " + share(calledRightly, costly),
                "risky turns that threw value away " + share(riskyAndCostly, risky));
    }

    private static String share(int hits, int count) {
        return hits + " of " + count + (count == 0 ? "" : ", " + Share.of(hits, count));
    }
}
