package muehle.tools.train;

import java.util.SplittableRandom;
import muehle.engine.network.Forecaster;
import muehle.engine.rules.TurnCodes;
import muehle.tools.solution.Solution;
import muehle.tools.solution.Value;
import org.jspecify.annotations.Nullable;

/** Training positions: those of plausible games, and short random walks off them such as a search makes. */
final class WalkSampler {
    private static final int WALKS = 3;
    private static final int EARLIEST_UNPLACED = 11;

    private final SplittableRandom random;
    private final SampleBins bins;
    private final int[] turns = new int[TurnCodes.MAX_TURNS];

    private WalkSampler(SampleBins bins, SplittableRandom random) {
        this.bins = bins;
        this.random = random;
    }

    /** Fills the bins; with a guide, half of the games follow it. */
    static void fill(SampleBins bins, Solution solution, @Nullable Forecaster guide, SplittableRandom random) {
        WalkSampler sampler = new WalkSampler(bins, random);
        while (!bins.isFull()) {
            SlippingGame game = new SlippingGame(solution, random.nextBoolean() ? guide : null, random);
            sampler.follow(game, solution.rules().flying());
        }
    }

    private void follow(SlippingGame game, boolean flying) {
        while (game.advance()) {
            int part = Sample.part(game.own, game.other, game.unplaced);
            if (!bins.wants(part) || (game.unplaced > EARLIEST_UNPLACED && random.nextInt(12) > 0)) {
                continue;
            }
            // A game that is decided by a wide margin teaches little.
            int lead = Math.abs(Integer.bitCount(game.own) - Integer.bitCount(game.other));
            if (lead > 2 && game.value() != Value.DRAW && random.nextInt(lead) > 0) {
                continue;
            }
            bins.add(game.own, game.other, game.unplaced);
            for (int walk = 0; walk < WALKS; walk++) {
                walk(game.own, game.other, game.unplaced, flying, 1 + random.nextInt(2));
            }
        }
    }

    private void walk(int own, int other, int unplaced, boolean flying, int steps) {
        int count = TurnCodes.generate(own, other, (unplaced + 1) / 2, flying, turns, 0);
        if (count == 0 || Integer.bitCount(own) + (unplaced + 1) / 2 < 3) {
            return;
        }
        int turn = turns[random.nextInt(count)];
        int nextOwn = other ^ TurnCodes.taken(turn);
        int nextOther = own ^ TurnCodes.moved(turn);
        bins.add(nextOwn, nextOther, Math.max(0, unplaced - 1));
        if (steps > 1) {
            walk(nextOwn, nextOther, Math.max(0, unplaced - 1), flying, steps - 1);
        }
    }
}
