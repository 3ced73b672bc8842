package muehle.app.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import muehle.app.Rig;
import muehle.engine.game.Result;
import muehle.engine.game.Variant;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.games.sowing.mangala.Mangala;
import muehle.engine.rules.Side;
import org.junit.jupiter.api.Test;

class TableTest {
    private static final Variant MORRIS = NineMensMorris.VARIANT;

    private Rig rig = Rig.open("");

    private void lay(String clock) {
        rig.app.startTable(MORRIS, new TableTerms("Ada", "Bo", TimeControl.parse(clock), true, false));
    }

    private void reload() {
        rig.play.timekeeper().pause(true);
        rig = rig.reload();
    }

    private String clocks() {
        return rig.play.match().clock().text(Side.WHITE, rig.scheduler.now()) + " "
                + rig.play.match().clock().text(Side.BLACK, rig.scheduler.now());
    }

    @Test
    void theScoreRunsOnThroughRematchesWithColoursSwapped() {
        lay("off");
        rig.play.end(Result.resignedBy(Side.BLACK));
        assertEquals("Ada wins", Rig.say(rig.play.scene().headline()));
        rig.scheduler.advance(1000);
        rig.play.rematch();
        assertEquals("Bo to move", Rig.say(rig.play.scene().headline()));
        rig.play.end(new Result(null, Result.AGREED));
        reload();
        assertEquals("Ada · 1½", Rig.say(rig.play.scene().name(Side.BLACK)));
        assertEquals("Bo · ½", Rig.say(rig.play.scene().name(Side.WHITE)));
        MatchSummary last = rig.app.matches().finished().get(0);
        assertEquals(Result.AGREED, last.result().reason());
        assertEquals("Bo", last.seats().of(Side.WHITE).name());
    }

    @Test
    void theClockRunsForTheSideToMoveAndAddsItsIncrement() {
        lay("3+2");
        rig.scheduler.advance(9000);
        rig.play.type("d2");
        rig.scheduler.advance(10_000);
        rig.play.type("d6");
        rig.scheduler.advance(1000);
        assertEquals("2:59 2:52", clocks());
    }

    @Test
    void aPauseAndAReloadStopTheClockUntilPlayGoesOn() {
        lay("3+2");
        rig.play.type("d2");
        rig.scheduler.advance(7000);
        reload();
        rig.scheduler.advance(500_000);
        assertTrue(rig.play.timekeeper().isPaused());
        assertEquals("3:00 2:53", clocks());
        rig.play.type("d6");
        rig.scheduler.advance(1000);
        assertEquals("2:59 2:55", clocks());
    }

    @Test
    void timeThatIsUpLosesForGoodAndTheRematchHasAFullClock() {
        lay("3+2");
        rig.play.type("d2");
        rig.scheduler.advance(181_000);
        assertEquals("Bo ran out of time.", Rig.say(rig.play.scene().sentence()));
        reload();
        assertEquals(new Result(Side.WHITE, Result.TIME), rig.play.match().result());
        assertFalse(rig.play.canUndo());
        rig.play.rematch();
        assertEquals("3:00 3:00", clocks());
    }

    @Test
    void theTableLeavesTheSavedGameAlone() {
        rig.tap("a1");
        lay("off");
        rig.play.type("d2");
        assertEquals("a1", rig.otherTab("").turns());
    }

    @Test
    void aMatchOfSetsIsCountedToItsEndAndThenBeginsAnew() {
        rig.app.startTable(Mangala.VARIANT, new TableTerms("Ada", "Bo", TimeControl.OFF, false, true));
        Play play = rig.play;
        for (int set = 1; set < 5; set++) {
            play.end(Result.resignedBy(Side.BLACK));
            assertTrue(Rig.say(play.scene().sentence()).endsWith("That was set " + set + " of 5."));
            play.rematch();
        }
        play.end(Result.resignedBy(Side.WHITE));
        assertTrue(Rig.say(play.scene().sentence()).endsWith("Bo wins the match, 3–2."));
        play.rematch();
        assertEquals(new Series(5, ""), play.match().series());
    }

    @Test
    void movingAndUndoingGainsNoTime() {
        lay("3+2");
        rig.play.type("d2");
        for (int attempt = 0; attempt < 5; attempt++) {
            rig.play.type("d6");
            rig.play.undo();
        }
        assertEquals("3:00 3:02", clocks());
    }
}
