package muehle.engine.master;

import java.util.ArrayList;
import java.util.List;
import muehle.engine.rules.Game;
import muehle.engine.rules.Turn;
import muehle.engine.search.AlphaBeta;
import muehle.engine.search.Assessment;
import muehle.engine.search.Budget;
import muehle.engine.search.Dice;
import muehle.engine.search.Score;

/**
 * Chooses among the turns that hold a draw. A plain threat is no trap, since everyone sees it; what counts is the
 * share of losing replies among those that look good to the classic search, which stands for a fallible opponent.
 */
final class Traps {
    private static final int MOST_CANDIDATES = 10;
    /** The classic score by which a reply must fall short to be half as tempting as the best. */
    private static final double HALF_AS_TEMPTING = 35;
    /** With more replies than this, a player flies, and the classic search must stay shallow. */
    private static final int MANY_REPLIES = 26;
    /** Chances within this many thousandths are drawn by lot, so that games differ. */
    private static final int LOT = 40;

    private final Tree tree;
    private final Dice dice;
    private final AlphaBeta opponent = new AlphaBeta(true);

    private record Trap(Candidate candidate, int appeal) {}

    Traps(Tree tree, Dice dice) {
        this.tree = tree;
        this.dice = dice;
    }

    /** The most promising turn that a search of this depth holds safe. The first candidate is known to be. */
    Candidate choose(Game game, List<Candidate> candidates, int depth, Budget budget) {
        Candidate best = candidates.get(0);
        int safe = Math.min(best.score, 0) - 3;
        List<Trap> traps = new ArrayList<>();
        for (Candidate candidate : candidates) {
            if (candidate.score >= safe && (candidate.settled || traps.size() < MOST_CANDIDATES)) {
                int appeal = appeal(game.play(candidate.turn), budget);
                if (budget.isSpent()) {
                    break;
                }
                traps.add(new Trap(candidate, appeal));
            }
        }
        traps.sort((a, b) -> b.appeal() - a.appeal());
        for (Trap trap : traps) {
            Candidate candidate = trap.candidate();
            if (candidate == best || candidate.settled) {
                return candidate;
            }
            if (tree.score(candidate.next, 1, depth - 1, safe - 1, safe) >= safe && !budget.isSpent()) {
                candidate.line = List.of(candidate.turn);
                return candidate;
            }
        }
        return best;
    }

    /** The chance, in thousandths, that the opponent goes wrong at once; less where the game would soon be over. */
    private int appeal(Game after, Budget budget) {
        List<Turn> replies = after.legalTurns();
        if (replies.isEmpty()) {
            return -Assessment.CERTAIN;
        }
        // Asking for the position once more puts it on the trail that the replies' searches follow.
        tree.isSettled(after.position());
        opponent.begin(after, budget);
        int[] looks = new int[replies.size()];
        int bestLook = -Score.MATE;
        for (int i = 0; i < looks.length; i++) {
            int floor = Math.max(-Score.MATE, bestLook - 3 * (int) HALF_AS_TEMPTING);
            looks[i] = opponent.score(replies.get(i), looks.length > MANY_REPLIES ? 1 : 3, floor);
            bestLook = Math.max(bestLook, looks[i]);
        }
        double tempting = 0;
        double fatal = 0;
        for (int i = 0; i < looks.length; i++) {
            double shortfall = (bestLook - looks[i]) / HALF_AS_TEMPTING;
            if (shortfall < 3) {
                double temptation = 1 / (1 + shortfall * shortfall);
                int score = tree.score(
                        after.position().after(replies.get(i)), 2, 1, -Scores.PROVEN, 0);
                tempting += temptation;
                fatal += temptation * Scores.winChance(-score);
            }
        }
        return (int) (fatal / tempting) + dice.below(LOT) - (after.occurrences() - 1) * LOT;
    }
}
