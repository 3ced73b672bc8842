package muehle.engine.games.nine.proof;

import muehle.engine.games.nine.network.Forecaster;
import muehle.engine.rules.TurnCodes;
import org.jspecify.annotations.Nullable;

/** Looks up to five turns beyond one that seems risky, along the most dangerous replies, which saves vetoes. */
final class RiskSearch {
    /** The first replies are followed above this risk, which is a chance of 0.25%. */
    private static final int SLIGHT = -6 * Forecaster.ONE;

    /** Later positions are followed only above this risk, which is a chance of 3%. */
    private static final int SERIOUS = -7 * Forecaster.ONE / 2;

    /** Our best answer gets a search of its own between these risks. */
    private static final int UNCLEAR_FROM = -5 * Forecaster.ONE / 2;

    private static final int UNCLEAR_TO = 3 * Forecaster.ONE;

    /** One reply above this risk is reason enough to give the turn up. */
    private static final int GRAVE = 2 * Forecaster.ONE;

    private static final int REPLIES_FOLLOWED = 4;

    private final NetworkJudge judge;
    private final int repliesFollowed;
    private final int followedAbove;
    private final @Nullable RiskSearch inner;
    private final int[] replies = new int[TurnCodes.MAX_TURNS];
    private final int[] risks = new int[TurnCodes.MAX_TURNS];
    private final int[] answers = new int[TurnCodes.MAX_TURNS];
    private final int[] lastReplies = new int[TurnCodes.MAX_TURNS];

    RiskSearch(NetworkJudge judge) {
        this(judge, REPLIES_FOLLOWED, SLIGHT, new RiskSearch(judge, 1, SERIOUS, null));
    }

    private RiskSearch(NetworkJudge judge, int repliesFollowed, int followedAbove, @Nullable RiskSearch inner) {
        this.judge = judge;
        this.repliesFollowed = repliesFollowed;
        this.followedAbove = followedAbove;
        this.inner = inner;
    }

    /** Corrects the risk of a turn that has been judged. */
    void deepen(int own, int other, int unplaced, JudgedTurn candidate) {
        int ours = own ^ TurnCodes.moved(candidate.turn);
        int theirs = other ^ TurnCodes.taken(candidate.turn);
        candidate.risk = riskOfReplies(ours, theirs, Math.max(0, unplaced - 1), candidate.risk);
        candidate.loss = NetworkJudge.chance(candidate.risk);
        candidate.searched = true;
    }

    private int riskOfReplies(int ours, int theirs, int unplaced, int staticRisk) {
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
            if (followed == repliesFollowed || risk <= followedAbove) {
                return blend(staticRisk, Math.max(worst, risk));
            }
            int own = ours ^ TurnCodes.taken(replies[next]);
            worst = Math.max(worst, blend(risk, riskOfAnswer(own, theirs ^ TurnCodes.moved(replies[next]), left)));
        }
        return blend(staticRisk, worst);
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
        if (least <= SERIOUS) {
            return least;
        }
        int ours = own ^ TurnCodes.moved(best);
        int theirs = other ^ TurnCodes.taken(best);
        return inner != null && least > UNCLEAR_FROM && least < UNCLEAR_TO
                ? inner.riskOfReplies(ours, theirs, left, least)
                : riskOfLastReplies(ours, theirs, left, least);
    }

    private int riskOfLastReplies(int ours, int theirs, int unplaced, int staticRisk) {
        int count = TurnCodes.generate(theirs, ours, (unplaced + 1) / 2, true, lastReplies, 0);
        int worst = -NetworkJudge.CERTAIN;
        for (int i = 0; i < count; i++) {
            worst = Math.max(worst, riskOfReply(ours, theirs, Math.max(0, unplaced - 1), lastReplies[i]));
        }
        return worst >= NetworkJudge.CERTAIN ? NetworkJudge.CERTAIN : blend(staticRisk, worst);
    }

    private int riskOfReply(int ours, int theirs, int left, int reply) {
        return judge.riskBefore(ours ^ TurnCodes.taken(reply), theirs ^ TurnCodes.moved(reply), left);
    }

    /** The deeper opinion counts seven times as much. */
    private static int blend(int shallow, int deep) {
        return (shallow + 7 * deep) >> 3;
    }
}
