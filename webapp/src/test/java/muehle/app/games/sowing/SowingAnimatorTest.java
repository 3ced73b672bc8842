package muehle.app.games.sowing;

import static muehle.app.games.sowing.Boards.MANGALA;
import static muehle.app.games.sowing.Boards.TOGUZ;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import muehle.app.ManualScheduler;
import muehle.engine.game.State;
import muehle.engine.games.sowing.SowingState;
import muehle.engine.rules.Side;
import org.junit.jupiter.api.Test;

class SowingAnimatorTest implements SowingAnimator.Surface {
    private static final int LONG_ENOUGH = 10_000;

    private final ManualScheduler scheduler = new ManualScheduler();
    private final SowingAnimator animator = new SowingAnimator(scheduler, this);
    private final List<String> seen = new ArrayList<>();

    @Test
    void everyMomentHoldsAllStonesAndTheLastShowsTheNewBoard() {
        for (SowingPresenter presenter : List.of(MANGALA, TOGUZ)) {
            for (int seed = 0; seed < 20; seed++) {
                List<State> states = Boards.randomGame(presenter, seed).history();
                for (State state : states.subList(1, states.size())) {
                    List<SowingFrame> film = SowingFrames.ofLastTurn((SowingState) state);
                    for (SowingFrame moment : film) {
                        int lying = moment.counts().stream()
                                .mapToInt(count -> Math.max(0, count))
                                .sum();
                        assertEquals(presenter.variant().stones(), lying + moment.held());
                    }
                    assertEquals(
                            SowingFrame.countsOf((SowingState) state),
                            film.get(film.size() - 1).counts());
                }
            }
        }
    }

    @Test
    void theComputersTurnsWaitForTheOneBeingShownAndSoDoTheirWords() {
        show("", true);
        show("1", false);
        show("14", false);
        show("141", true);
        scheduler.advance(LONG_ENOUGH);
        assertEquals(
                "rest 0, words 0, w1 w2 w3 w4 w4 words 1, b4 b5 b6 b0 b0 words 2, b1 b2 b3 b4 b4 words 3, rest 3,",
                String.join(" ", seen));
        assertEquals(0, scheduler.pending());
    }

    @Test
    void stoppingDropsTheWordsThatWait() {
        show("", true);
        show("1", false);
        seen.clear();
        animator.stop();
        scheduler.advance(LONG_ENOUGH);
        assertEquals(List.of("rest 1,"), seen);
    }

    @Test
    void theComputersExtraTurnIsExplainedForTwoSecondsAtLeast() {
        show("", true);
        show("1", false);
        show("14", false);
        show("141", true);
        while (!seen.contains("words 2,")) {
            scheduler.advance(10);
        }
        scheduler.advance(2000);
        assertFalse(seen.contains("words 3,"));
    }

    @Test
    void thePlayersOwnExtraTurnMakesNobodyWait() {
        show("", true);
        show("4", true);
        scheduler.advance(1000);
        assertFalse(animator.isRunning());
    }

    @Test
    void aSkipGoesToTheLatestSceneAndItsWords() {
        show("", true);
        show("1", false);
        show("11", true);
        animator.skip();
        assertEquals("rest 0, words 0, w1 words 2, rest 2,", String.join(" ", seen));
        assertEquals(0, scheduler.pending());
    }

    @Test
    void anUndoDropsWhatWaits() {
        show("", true);
        show("1", false);
        show("", true);
        scheduler.advance(LONG_ENOUGH);
        assertEquals("rest 0, words 0, w1 rest 0, words 0,", String.join(" ", seen));
    }

    @Test
    void whoeverPlaysOnDoesNotWaitForTheTurnBefore() {
        show("", true);
        show("1", true);
        show("11", true);
        assertEquals("rest 0, words 0, w1 words 1, rest 1, b1", String.join(" ", seen));
    }

    @Test
    void aHintThatComesMeanwhileLetsTheStonesFall() {
        show("", true);
        SowingState game = Boards.play(MANGALA, "", "1");
        animator.show(new SowingScene(MANGALA, game, true), true);
        animator.show(new SowingScene(MANGALA, game, true), true);
        assertTrue(animator.isRunning());
    }

    @Override
    public void show(SowingFrame moment, Side mover) {
        seen.add(moment.hand().toString());
    }

    @Override
    public void rest(SowingScene scene) {
        seen.add("rest " + scene.board().length() + ",");
    }

    private void show(String turns, boolean open) {
        animator.show(new SowingScene(MANGALA, Boards.play(MANGALA, "", turns), open), true);
        animator.caption(() -> seen.add("words " + turns.length() + ","));
    }
}
