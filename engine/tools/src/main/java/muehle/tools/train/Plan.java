package muehle.tools.train;

import java.util.List;

/** What the training makes, and how its effort is shared out. */
final class Plan {
    /**
     * A round samples positions, with the last round's network as a guide, and goes on fitting that network.
     *
     * @param lessons how many samples are shown, each in a random symmetry
     */
    record Round(int samples, long lessons, int batch, float rate) {}

    static final List<Round> ROUNDS =
            List.of(new Round(6_400_000, 30_000_000, 1024, 3e-3f), new Round(64_000_000, 420_000_000, 2048, 2e-3f));

    /** Samples are made in this many independent batches for each rule, whatever the number of cores. */
    static final int BATCHES = 16;

    static final int OPENING_TURNS = 7;

    private static final float WEIGHT_DECAY = 0.02f;

    /** By part, in hundredths: placing gets most, since that is where the errors are. */
    private static final int[] SHARES = {27, 28, 8, 15, 22};

    private Plan() {}

    static long share(long total, int part) {
        return total * SHARES[part] / 100;
    }

    static Fitter.Schedule schedule(int round, int part) {
        Round plan = ROUNDS.get(round);
        return new Fitter.Schedule(share(plan.lessons(), part), plan.batch(), plan.rate(), WEIGHT_DECAY);
    }

    /** The most that fit into 1.5 MB; without flying far more positions are lost, and so stored. */
    static int endgameStones(boolean flying) {
        return flying ? 8 : 7;
    }
}
