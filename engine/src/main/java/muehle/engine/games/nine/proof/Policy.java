package muehle.engine.games.nine.proof;

import muehle.engine.games.nine.network.Forecaster;
import muehle.engine.games.nine.network.Network;
import muehle.engine.rules.TurnCodes;

/**
 * Our turns in each position, with flying on: those of the {@link Book}, or else one or two of its own. It knows no
 * clock and no history, so a walk can visit all that may arise against it. That walk pays for every run of the network,
 * so it judges turns in the order of a {@link TurnHeuristic} and stops at one that is good enough.
 */
public final class Policy {
    /** While at least this many stones are unplaced, positions are few enough to veto turns that give a win away. */
    public static final int KEEPS_WINS_FROM = 3;

    /** A turn is a sure win above this chance of a win, and safe below that of a loss. */
    private static final double SURE_WIN = 0.96;

    private static final double SAFE = 0.003;

    /** A sure win is good enough if the root of its distance is below this, which grows with each turn judged. */
    private static final double NEAR = 2.3;

    private static final double NEAR_PER_TURN = 0.3;

    /** Careless turns are judged only while the best turn has more than this chance of a loss. */
    private static final double WORRYING_LOSS = 0.01;

    /** With so few stones and so little chance of a win, any safe turn is good enough. */
    private static final int FEW_STONES = 7;

    private static final double NO_CHANCE = 0.1;

    /** The best turn is searched above this risk, which is a chance of 0.25%. */
    private static final int SEARCHED_RISK = -6 * Forecaster.ONE;

    private static final int MOST_SEARCHED = 8;
    private static final int MOST_SEARCHED_AFTER_VETO = 4;

    /** A win is hard below this chance, or from this root of its distance on. */
    private static final double EASY_WIN = 0.9;

    private static final double FAR = 1.5;

    /** A hard win with so many stones on the board gets a second turn, if that has nearly the merit of the first. */
    private static final int MANY_STONES = 16;

    private static final double NEARLY = 0.3;

    /** The kinds of query halve the odds of a veto so many times, beginning at {@link #HIGHEST_ODDS}. */
    private static final int ODDS_STEPS = 22;

    private static final int HIGHEST_ODDS = 8;

    private final NetworkJudge judge;
    private final RiskSearch riskSearch;
    private final Book book;
    private final Veto veto;
    private final int[] ranked = new int[TurnCodes.MAX_TURNS];
    private final JudgedTurn[] candidates = new JudgedTurn[TurnCodes.MAX_TURNS];

    private int own;
    private int other;
    private int unplaced;
    private int count;
    private int judged;
    private double winChance;

    public Policy(Network network, Book book, Veto veto) {
        this.book = book;
        this.veto = veto;
        judge = new NetworkJudge(network);
        riskSearch = new RiskSearch(judge);
        for (int i = 0; i < candidates.length; i++) {
            candidates[i] = new JudgedTurn();
        }
    }

    /**
     * Writes the codes of our turns in a canonical position in which we have one, and tells how many they are.
     *
     * @param out has room for {@link Book#MOST_TURNS}
     */
    public int turns(int ours, int theirs, int stonesUnplaced, int[] out) {
        int listed = book.turns(ours, theirs, stonesUnplaced, out);
        if (listed > 0) {
            return listed;
        }
        own = ours;
        other = theirs;
        unplaced = stonesUnplaced;
        count = TurnHeuristic.rank(own, other, unplaced, ranked);
        judged = 0;
        winChance = -1;
        out[0] = TurnHeuristic.turn(TurnHeuristic.bringForward(ranked, 0, count));
        if (count == 1) {
            return 1;
        }
        JudgedTurn first;
        if (TurnHeuristic.isObvious(own, other, unplaced, ranked[0])) {
            if (!veto.forbids(own, other, unplaced, out[0], unplaced >= KEEPS_WINS_FROM ? 1 : 0)) {
                return 1;
            }
            next().tried = true;
            first = afterVeto();
        } else {
            first = searched(firstGoodEnough(), MOST_SEARCHED);
            first = isVetoed(first, false) ? afterVeto() : first;
        }
        out[0] = first.turn;
        return isHardWin(first) ? addSecond(first, out) : 1;
    }

    private JudgedTurn firstGoodEnough() {
        JudgedTurn best = judgeNext();
        while (judged < count && !isGoodEnough(best)) {
            JudgedTurn next = judgeNext();
            best = next.merit() > best.merit() ? next : best;
        }
        return best;
    }

    private boolean isGoodEnough(JudgedTurn best) {
        if (TurnHeuristic.isCareless(ranked[judged])
                && !TurnHeuristic.isCareless(best.scoredTurn)
                && best.loss < WORRYING_LOSS) {
            return true;
        }
        if (best.loss >= SAFE) {
            return false;
        }
        if (unplaced == 0 && Integer.bitCount(own) <= FEW_STONES && best.win < 0.5) {
            winChance = winChance < 0 ? judge.winChance(own, other) : winChance;
            return winChance < NO_CHANCE;
        }
        return best.win > SURE_WIN && best.rootOfDistance < NEAR + NEAR_PER_TURN * judged;
    }

    /** The best turn once it has been searched or is beyond doubt, or once so many have been searched. */
    private JudgedTurn searched(JudgedTurn favourite, int most) {
        JudgedTurn best = favourite;
        for (int i = 0; i < most && !best.searched && best.risk > SEARCHED_RISK; i++) {
            riskSearch.deepen(own, other, unplaced, best);
            best = best();
        }
        return best;
    }

    /** Offers all other turns in the order of their merit. The last needs no query. */
    private JudgedTurn afterVeto() {
        while (judged < count) {
            judgeNext();
        }
        for (int left = count - 1; left > 1; left--) {
            JudgedTurn best = searched(best(), MOST_SEARCHED_AFTER_VETO);
            if (!isVetoed(best, true)) {
                return best;
            }
        }
        return best();
    }

    /** There one turn alone would often let the win slip, or go round in circles. */
    private boolean isHardWin(JudgedTurn first) {
        return unplaced == 0
                && Integer.bitCount(own | other) >= MANY_STONES
                && first.win > 0.5
                && (first.win <= EASY_WIN || first.rootOfDistance >= FAR);
    }

    private int addSecond(JudgedTurn first, int[] out) {
        double least = first.merit() - NEARLY;
        first.tried = true;
        while (judged < count && !TurnHeuristic.isCareless(ranked[judged])) {
            judgeNext();
        }
        JudgedTurn second = best();
        if (second.merit() < least || second.loss > SAFE || isVetoed(second, false)) {
            return 1;
        }
        out[1] = second.turn;
        return 2;
    }

    private JudgedTurn judgeNext() {
        JudgedTurn candidate = next();
        judge.judge(own, other, unplaced, candidate);
        return candidate;
    }

    private JudgedTurn next() {
        JudgedTurn candidate = candidates[judged];
        candidate.scoredTurn = ranked[judged];
        candidate.turn = TurnHeuristic.turn(ranked[judged]);
        candidate.searched = false;
        candidate.tried = false;
        if (++judged < count) {
            TurnHeuristic.bringForward(ranked, judged, count);
        }
        return candidate;
    }

    private JudgedTurn best() {
        JudgedTurn best = candidates[0];
        for (int i = 1; i < judged; i++) {
            best = candidates[i].merit() > best.merit() ? candidates[i] : best;
        }
        return best;
    }

    /** See {@link Veto#KINDS}. Kinds 0 and 1 are the obvious turns; the others go by halvings of the odds. */
    private boolean isVetoed(JudgedTurn candidate, boolean afterVeto) {
        boolean keepsWins = unplaced >= KEEPS_WINS_FROM;
        double risk = candidate.loss + (keepsWins ? candidate.win * (1 - candidate.win) : 0);
        // We are never lost, so this turn can lose only if another does not.
        double likelihood = risk * (1 - chanceThatAllOthersLose(candidate));
        int step = 1;
        for (; step < ODDS_STEPS && likelihood < HIGHEST_ODDS * (1 - risk); step++) {
            likelihood *= 2;
        }
        int kind = step << 2 | (afterVeto ? 2 : 0) | (keepsWins ? 1 : 0);
        candidate.tried = veto.forbids(own, other, unplaced, candidate.turn, kind);
        return candidate.tried;
    }

    private double chanceThatAllOthersLose(JudgedTurn candidate) {
        if (judged < count) {
            return 0;
        }
        double chance = 1;
        for (int i = 0; i < count; i++) {
            JudgedTurn rival = candidates[i];
            chance *= rival.tried || rival.turn == candidate.turn ? 1 : rival.loss;
        }
        return chance;
    }
}
