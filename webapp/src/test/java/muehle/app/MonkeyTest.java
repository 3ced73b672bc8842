package muehle.app;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

/** {@code -Dmuehle.monkey.actions=1000000} makes the long run, and {@code -Dmuehle.monkey.seed} another one. */
class MonkeyTest {
    private static final int ACTIONS_PER_DEVICE = 10_000;

    @Test
    void nothingAMonkeyDoesBreaksTheGameOrTheRecord() {
        int actions = Integer.getInteger("muehle.monkey.actions", 30_000);
        int firstSeed = Integer.getInteger("muehle.monkey.seed", 1);
        int games = 0;
        int replies = 0;
        for (int seed = firstSeed; seed < firstSeed + actions / ACTIONS_PER_DEVICE; seed++) {
            Monkey monkey = new Monkey(seed);
            for (int action = 1; action <= ACTIONS_PER_DEVICE; action++) {
                try {
                    monkey.act();
                } catch (RuntimeException | AssertionError fault) {
                    throw new AssertionError("seed " + seed + ", action " + action + ": " + fault, fault);
                }
            }
            games += monkey.finishedGames();
            replies += monkey.computersTurns();
        }
        String summary = actions + " actions, " + games + " finished games, " + replies + " turns of the computer";
        System.out.println(summary);
        assertTrue(games > actions / 2000 && replies > actions / 100, "the monkey got nowhere: " + summary);
    }
}
