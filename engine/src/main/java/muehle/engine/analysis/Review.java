package muehle.engine.analysis;

import java.util.List;

/**
 * A game with every turn graded.
 *
 * @param chances White's chances at the start and after each turn
 * @param decidedAt the turn, from 1, that settled the result: the one after which the winner never let go, or in a
 *     level game the last missed win; 0 if there is none
 */
public record Review(List<Chances> chances, List<Verdict> verdicts, int decidedAt) {
    /** Whether every turn is {@link Grade#OK}. */
    public boolean isClean() {
        for (Verdict verdict : verdicts) {
            if (verdict.grade() != Grade.OK) {
                return false;
            }
        }
        return true;
    }

    /**
     * One turn's grade.
     *
     * @param proven whether the values of both this turn and the better one are certain
     * @param better the better turn and the play that it leads to; empty for a turn that is {@link Grade#OK}
     */
    public record Verdict(Grade grade, boolean proven, List<String> better) {}
}
