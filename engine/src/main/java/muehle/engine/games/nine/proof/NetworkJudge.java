package muehle.engine.games.nine.proof;

import muehle.engine.games.nine.network.Forecaster;
import muehle.engine.games.nine.network.Network;
import muehle.engine.rules.Board;
import muehle.engine.rules.TurnCodes;

/** What the network expects for us. It uses only the four basic operations, which round alike anywhere. */
final class NetworkJudge {
    /** The {@link JudgedTurn#risk} of a game that is lost, and the negative that of one that is won. */
    static final int CERTAIN = 16 * Forecaster.ONE;

    private static final double[] ODDS = odds();

    /** What a win gains when the square root of the distance to the next capture falls by one. */
    private static final double PROGRESS = 0.02;

    /** What it gains by a capture, in the same steps. */
    private static final int CAPTURE = 6;

    private static final int CAPTURE_WHILE_PLACING = 2;

    private final Forecaster forecaster;

    NetworkJudge(Network network) {
        forecaster = new Forecaster(network);
    }

    /** Fills in what it expects after the turn that the candidate names. */
    void judge(int own, int other, int unplaced, JudgedTurn candidate) {
        int theirs = other ^ TurnCodes.taken(candidate.turn);
        int left = Math.max(0, unplaced - 1);
        candidate.risk = riskAfter(own ^ TurnCodes.moved(candidate.turn), theirs, left);
        if (isBeaten(theirs, own ^ TurnCodes.moved(candidate.turn), left)) {
            candidate.win = 1;
            candidate.loss = 0;
            candidate.rootOfDistance = 0;
            candidate.worth = 2;
            return;
        }
        double winOdds = odds(forecaster.loss());
        double lossOdds = odds(forecaster.win());
        double root = left > 0 ? 0 : Math.max(0, forecaster.rootOfDistance()) / (double) Forecaster.ONE;
        int gain = theirs == other ? 0 : left > 0 ? CAPTURE_WHILE_PLACING : CAPTURE;
        candidate.win = winOdds / (1 + winOdds + lossOdds);
        candidate.loss = lossOdds / (1 + winOdds + lossOdds);
        candidate.rootOfDistance = theirs == other ? root : 0;
        candidate.worth = 1 + PROGRESS * (gain - root);
    }

    /** The risk with the opponent to move. After placing we count as White, so that both colours share positions. */
    int riskAfter(int ours, int theirs, int unplaced) {
        if (isBeaten(theirs, ours, unplaced)) {
            return -CERTAIN;
        }
        forecaster.forecast(theirs, ours, unplaced, unplaced > 0 && unplaced % 2 == 0, true);
        return forecaster.win() - Math.max(0, forecaster.loss());
    }

    /** The risk with us to move. */
    int riskBefore(int ours, int theirs, int unplaced) {
        if (isBeaten(ours, theirs, unplaced)) {
            return CERTAIN;
        }
        forecaster.forecast(ours, theirs, unplaced, unplaced % 2 == 0, true);
        return forecaster.loss() - Math.max(0, forecaster.win());
    }

    /** The chance that some turn wins, in the moving phase. */
    double winChance(int ours, int theirs) {
        forecaster.forecast(ours, theirs, 0, true, true);
        double winOdds = odds(forecaster.win());
        return winOdds / (1 + winOdds + odds(forecaster.loss()));
    }

    /** The chance that a risk stands for. */
    static double chance(int risk) {
        return odds(risk) / (1 + odds(risk));
    }

    private static boolean isBeaten(int mover, int other, int unplaced) {
        int stones = Integer.bitCount(mover) + (unplaced + 1) / 2;
        return stones < 3 || (stones > 3 && unplaced == 0 && (Board.neighbours(mover) & ~(mover | other)) == 0);
    }

    private static double odds(int logOdds) {
        return ODDS[CERTAIN + Math.max(-CERTAIN, Math.min(CERTAIN, logOdds))];
    }

    private static double[] odds() {
        double step = 1.0 / Forecaster.ONE;
        double growth = 1 + step + step * step / 2;
        double[] odds = new double[2 * CERTAIN + 1];
        odds[CERTAIN] = 1;
        for (int i = 1; i <= CERTAIN; i++) {
            odds[CERTAIN + i] = odds[CERTAIN + i - 1] * growth;
            odds[CERTAIN - i] = 1 / odds[CERTAIN + i];
        }
        return odds;
    }
}
