package muehle.app;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import muehle.app.friend.MoveLinkMonkey;
import muehle.app.play.TableMonkey;
import muehle.engine.full.Games;
import muehle.engine.game.Variant;
import org.junit.jupiter.api.Test;

/** {@code -Dmuehle.monkey.devices=200} makes the long run, and {@code -Dmuehle.monkey.seed} another one. */
class MonkeyTest {
    private static final int DEVICES = Integer.getInteger("muehle.monkey.devices", 3);
    private static final int FIRST_SEED = Integer.getInteger("muehle.monkey.seed", 1);

    @Test
    void nothingBreaksAMatchItsAddressOrTheRecord() {
        Set<String> reached = unleash(Monkey::new, 10_000);
        for (Variant game : Games.all()) {
            assertReached(reached, "an end of " + game.id());
        }
        assertReached(reached, "a turn of easy", "a turn of master", "a turn of adaptive", "a word from the coach");
        assertReached(
                reached, "a loss on time", "Back in a dialog", "Back to a link's match", "Forward to a link's match");
    }

    @Test
    void twoTabsAtTheQuotaLoseNothingWithoutAWarning() {
        assertReached(
                unleash(CrowdedMonkey::new, 1000), "an unsaved end", "a whole import", "an import beyond the quota");
    }

    @Test
    void aTableKeepsItsTimeAndItsScore() {
        assertReached(unleash(TableMonkey::new, 700), "a loss on time", "a rematch at the table");
    }

    @Test
    void bothEndsOfAGameByLinkAgree() {
        Set<String> reached = unleash(MoveLinkMonkey::new, 1000);
        for (Variant game : Games.all()) {
            assertReached(reached, "an end by link", "a link in " + game.id());
        }
    }

    private static Set<String> unleash(BiFunction<Integer, Consumer<String>, Runnable> monkeys, int actions) {
        Set<String> reached = new TreeSet<>();
        for (int seed = FIRST_SEED; seed < FIRST_SEED + DEVICES; seed++) {
            Runnable monkey = monkeys.apply(seed, reached::add);
            for (int action = 1; action <= actions; action++) {
                try {
                    monkey.run();
                } catch (RuntimeException | AssertionError fault) {
                    throw new AssertionError("seed " + seed + ", action " + action + ": " + fault, fault);
                }
            }
        }
        return reached;
    }

    private static void assertReached(Set<String> reached, String... goals) {
        assertTrue(reached.containsAll(List.of(goals)), "the monkey got only to " + reached);
    }
}
