package muehle.engine.proof;

import muehle.engine.network.Network;
import muehle.engine.rules.TurnCodes;

/**
 * Our one turn in each position, with flying on. It knows no clock and no history, so a walk can visit all that may
 * arise against it. That walk pays for every run of the network, so it judges turns in the order of a {@link Glance}
 * and stops at one that is good enough.
 */
public final class Policy {
    /** While at least this many stones are unplaced, positions are few enough to veto turns that give a win away. */
    public static final int KEEPS_WINS_FROM = 5;

    /** A turn is a sure win above this chance of a win and below that of a loss. */
    private static final double SURE_WIN = 0.98;

    private static final double SURE_LOSS = 0.001;

    /** A sure win is good enough if the root of its distance is below this, which grows with each turn judged. */
    private static final double NEAR = 2;

    private static final double NEAR_PER_TURN = 0.3;

    /** Careless turns are judged only while the best turn has more than this chance of a loss. */
    private static final double WORRY = 0.01;

    private static final int RISK_STEPS = 15;
    private static final int CODE_BITS = 15;
    private static final int CODE = (1 << CODE_BITS) - 1;
    private static final double VETOED = Double.NEGATIVE_INFINITY;

    private final Outlook outlook;
    private final Veto veto;

    /** Each a glance's score and a turn code. Those that have been judged come first. */
    private final int[] turns = new int[TurnCodes.MAX_TURNS];

    private final double[] merits = new double[TurnCodes.MAX_TURNS];
    private final double[] wins = new double[TurnCodes.MAX_TURNS];
    private final double[] losses = new double[TurnCodes.MAX_TURNS];
    private int count;
    private int judged;

    public Policy(Network network, Veto veto) {
        this.outlook = new Outlook(network);
        this.veto = veto;
    }

    /** The code of our turn in a canonical position, in which {@code own} is ours and has a turn. */
    public int turn(int own, int other, int unplaced) {
        count = TurnCodes.generate(own, other, (unplaced + 1) / 2, true, turns, 0);
        for (int i = 0; i < count; i++) {
            turns[i] |= Glance.score(own, other, unplaced, turns[i]) << CODE_BITS;
        }
        judged = 0;
        bringForward();
        if (count == 1) {
            return turns[0] & CODE;
        }
        if (Glance.isObvious(own, other, unplaced, turns[0] & CODE, turns[0] >> CODE_BITS)) {
            if (!veto.forbids(own, other, unplaced, turns[0] & CODE, unplaced >= KEEPS_WINS_FROM ? 1 : 0)) {
                return turns[0] & CODE;
            }
            merits[judged++] = VETOED;
            bringForward();
        } else {
            int best = satisfice(own, other, unplaced);
            if (!veto.forbids(own, other, unplaced, turns[best] & CODE, kind(best, unplaced, false))) {
                return turns[best] & CODE;
            }
            merits[best] = VETOED;
        }
        return afterVeto(own, other, unplaced);
    }

    /** Offers all other turns in the order of their merit. The last needs no question. */
    private int afterVeto(int own, int other, int unplaced) {
        while (judged < count) {
            judgeNext(own, other, unplaced);
        }
        int best = best();
        for (int left = count - 1; left > 1; left--) {
            if (!veto.forbids(own, other, unplaced, turns[best] & CODE, kind(best, unplaced, true))) {
                break;
            }
            merits[best] = VETOED;
            best = best();
        }
        return turns[best] & CODE;
    }

    private int satisfice(int own, int other, int unplaced) {
        int best = 0;
        double rootOfDistance = 0;
        do {
            judgeNext(own, other, unplaced);
            if (judged == 1 || merits[judged - 1] > merits[best]) {
                best = judged - 1;
                rootOfDistance = TurnCodes.taken(turns[best] & CODE) != 0 ? 0 : outlook.rootOfDistance();
            }
        } while (judged < count && !isGoodEnough(best, rootOfDistance));
        return best;
    }

    private boolean isGoodEnough(int best, double rootOfDistance) {
        boolean onlyCarelessLeft = Glance.isCareless(turns[judged] >> CODE_BITS);
        if (onlyCarelessLeft && !Glance.isCareless(turns[best] >> CODE_BITS) && losses[best] < WORRY) {
            return true;
        }
        return wins[best] > SURE_WIN && losses[best] < SURE_LOSS && rootOfDistance < NEAR + NEAR_PER_TURN * judged;
    }

    private void judgeNext(int own, int other, int unplaced) {
        outlook.judge(own, other, unplaced, turns[judged] & CODE);
        merits[judged] = outlook.merit();
        wins[judged] = outlook.win();
        losses[judged] = outlook.loss();
        judged++;
        bringForward();
    }

    /** Makes the most promising of the turns not yet judged the next one. */
    private void bringForward() {
        for (int i = judged + 1; i < count; i++) {
            int higher = Math.max(turns[judged], turns[i]);
            turns[i] = Math.min(turns[judged], turns[i]);
            turns[judged] = higher;
        }
    }

    private int best() {
        int best = 0;
        for (int i = 1; i < count; i++) {
            best = merits[i] > merits[best] ? i : best;
        }
        return best;
    }

    /** See {@link Veto#KINDS}. Kinds 0 and 1 are the obvious turns; the others go by halvings of the risk. */
    private int kind(int turn, int unplaced, boolean afterVeto) {
        boolean keepsWins = unplaced >= KEEPS_WINS_FROM;
        double risk = losses[turn] + (keepsWins ? wins[turn] * (1 - wins[turn]) : 0);
        int step = 1;
        for (; step < RISK_STEPS && risk < 0.5; step++) {
            risk *= 2;
        }
        return step << 2 | (afterVeto ? 2 : 0) | (keepsWins ? 1 : 0);
    }
}
