package muehle.engine.proof;

import muehle.engine.network.Forecaster;
import muehle.engine.rules.TurnCodes;

/** Looks three turns beyond one that seems risky, along the most dangerous replies. That halves the vetoes. */
final class RiskSearch {
    /** A position is followed only above this risk, which is a chance of 3%. */
    private static final int SERIOUS = -7 * Forecaster.ONE / 2;

    /** One reply above this risk is reason enough to give the turn up. */
    private static final int GRAVE = 2 * Forecaster.ONE;

    private static final int REPLIES_FOLLOWED = 4;

    private final NetworkJudge judge;
    private final int[] replies = new int[TurnCodes.MAX_TURNS];
    private final int[] risks = new int[TurnCodes.MAX_TURNS];
    private final int[] answers = new int[TurnCodes.MAX_TURNS];
    private final int[] lastReplies = new int[TurnCodes.MAX_TURNS];

    RiskSearch(NetworkJudge judge) {
        this.judge = judge;
    }

    /** Corrects the risk of a turn that has been judged. */
    void deepen(int own, int other, int unplaced, JudgedTurn candidate) {
        int ours = own ^ TurnCodes.moved(candidate.turn);
        int theirs = other ^ TurnCodes.taken(candidate.turn);
        candidate.risk = riskOfReplies(ours, theirs, Math.max(0, unplaced - 1), candidate.risk);
        candidate.loss = NetworkJudge.chance(candidate.risk);
        candidate.searched = true;
    }

    private int riskOfReplies(int ours, int theirs, int unplaced, int atFirstSight) {
        int count = TurnCodes.generate(theirs, ours, (unplaced + 1) / 2, true, replies, 0);
        int left = Math.max(0, unplaced - 1);
        for (int i = 0; i < count; i++) {
            risks[i] = riskOfReply(ours, theirs, left, replies[i]);
        }
        int worst = -NetworkJudge.CERTAIN;
        for (int followed = 0; followed < count && worst <= GRAVE; followed++) {
            int next = 0;
            for (int i = 1; i < count; i++) {
                next = risks[i] > risks[next] ? i : next;
            }
            int risk = risks[next];
            risks[next] = Integer.MIN_VALUE;
            if (risk >= NetworkJudge.CERTAIN) {
                return NetworkJudge.CERTAIN;
            }
            if (followed == REPLIES_FOLLOWED || risk <= SERIOUS) {
                return blend(atFirstSight, Math.max(worst, risk));
            }
            int own = ours ^ TurnCodes.taken(replies[next]);
            worst = Math.max(worst, blend(risk, riskOfAnswer(own, theirs ^ TurnCodes.moved(replies[next]), left)));
        }
        return blend(atFirstSight, worst);
    }

    /** The risk after the first answer that looks safe, or else after the best. */
    private int riskOfAnswer(int own, int other, int unplaced) {
        int count = TurnHeuristic.rank(own, other, unplaced, answers);
        int left = Math.max(0, unplaced - 1);
        int least = Integer.MAX_VALUE;
        int best = 0;
        for (int i = 0; i < count && least > SERIOUS; i++) {
            int answer = TurnHeuristic.turn(TurnHeuristic.bringForward(answers, i, count));
            int risk = judge.riskAfter(own ^ TurnCodes.moved(answer), other ^ TurnCodes.taken(answer), left);
            best = risk < least ? answer : best;
            least = Math.min(least, risk);
        }
        return least <= SERIOUS
                ? least
                : riskOfLastReplies(own ^ TurnCodes.moved(best), other ^ TurnCodes.taken(best), left, least);
    }

    private int riskOfLastReplies(int ours, int theirs, int unplaced, int atFirstSight) {
        int count = TurnCodes.generate(theirs, ours, (unplaced + 1) / 2, true, lastReplies, 0);
        int worst = -NetworkJudge.CERTAIN;
        for (int i = 0; i < count; i++) {
            worst = Math.max(worst, riskOfReply(ours, theirs, Math.max(0, unplaced - 1), lastReplies[i]));
        }
        return worst >= NetworkJudge.CERTAIN ? NetworkJudge.CERTAIN : blend(atFirstSight, worst);
    }

    private int riskOfReply(int ours, int theirs, int left, int reply) {
        return judge.riskBefore(ours ^ TurnCodes.taken(reply), theirs ^ TurnCodes.moved(reply), left);
    }

    /** The deeper opinion counts three times as much. */
    private static int blend(int shallow, int deep) {
        return (shallow + 3 * deep) >> 2;
    }
}
