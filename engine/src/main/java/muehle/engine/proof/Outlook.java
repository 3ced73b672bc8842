package muehle.engine.proof;

import muehle.engine.network.Forecaster;
import muehle.engine.network.Network;
import muehle.engine.rules.Board;
import muehle.engine.rules.TurnCodes;

/** What the network expects of one turn of ours. It uses only the four basic operations, which round alike anywhere. */
final class Outlook {
    private static final int RANGE = 16 * Forecaster.ONE;
    private static final double[] ODDS = odds();

    /** A loss weighs this many wins. */
    private static final int CAUTION = 20;

    /** What a sure win gains when the square root of the distance to the next capture falls by one. */
    private static final double PROGRESS = 0.02;

    /** What it gains by a capture, in the same steps. */
    private static final int CAPTURE = 6;

    private static final int CAPTURE_WHILE_PLACING = 2;

    private final Forecaster forecaster;
    private double win;
    private double loss;
    private double rootOfDistance;
    private double merit;

    Outlook(Network network) {
        forecaster = new Forecaster(network);
    }

    void judge(int own, int other, int unplaced, int turn) {
        int ours = own ^ TurnCodes.moved(turn);
        int theirs = other ^ TurnCodes.taken(turn);
        int left = Math.max(0, unplaced - 1);
        int stones = Integer.bitCount(theirs) + (left + 1) / 2;
        if (stones < 3 || (stones > 3 && left == 0 && (Board.neighbours(theirs) & ~(ours | theirs)) == 0)) {
            win = 1;
            loss = 0;
            rootOfDistance = 0;
            merit = 2;
            return;
        }
        // After placing we always count as White, so that both colours share their positions.
        forecaster.forecast(theirs, ours, left, left > 0 && left % 2 == 0, true);
        double winOdds = odds(forecaster.loss());
        double lossOdds = odds(forecaster.win());
        win = winOdds / (1 + winOdds + lossOdds);
        loss = lossOdds / (1 + winOdds + lossOdds);
        rootOfDistance = left > 0 ? 0 : Math.max(0, forecaster.rootOfDistance()) / (double) Forecaster.ONE;
        int gain = theirs == other ? 0 : left > 0 ? CAPTURE_WHILE_PLACING : CAPTURE;
        merit = win * (1 + PROGRESS * (gain - rootOfDistance)) - CAUTION * loss;
    }

    /** The chance that the game is won for us after the turn. */
    double win() {
        return win;
    }

    double loss() {
        return loss;
    }

    /** The square root of the turns to the next capture; 0 while placing. */
    double rootOfDistance() {
        return rootOfDistance;
    }

    double merit() {
        return merit;
    }

    private static double odds(int logOdds) {
        return ODDS[RANGE + Math.max(-RANGE, Math.min(RANGE, logOdds))];
    }

    private static double[] odds() {
        double step = 1.0 / Forecaster.ONE;
        double growth = 1 + step + step * step / 2;
        double[] odds = new double[2 * RANGE + 1];
        odds[RANGE] = 1;
        for (int i = 1; i <= RANGE; i++) {
            odds[RANGE + i] = odds[RANGE + i - 1] * growth;
            odds[RANGE - i] = 1 / odds[RANGE + i];
        }
        return odds;
    }
}
