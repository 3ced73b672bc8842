package muehle.app.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import muehle.app.Rig;
import muehle.app.link.Link;
import muehle.app.port.Engines;
import muehle.engine.full.Games;
import muehle.engine.game.Result;
import muehle.engine.game.Variant;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.rules.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The clock against the computer. */
class ClockTest {
    private Rig rig = Rig.open("");

    private void start(Side side, String opponent, String clock) {
        rig.play.newGame(new Seats(side, Seat.named(opponent)), TimeControl.parse(clock));
    }

    private void move() {
        rig.play.type(rig.play.match().game().legalTurns().get(0));
    }

    private int left(Side side) {
        return (int) rig.play.match().clock().left(side, rig.scheduler.now());
    }

    private String lastSearch() {
        return rig.engines.sent.get(rig.engines.sent.size() - 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "off", "5", "5+", "+3", "0+3", "181+0", "5+181", "-1+3", "5+-3", "2.5+0", "5+3+1"})
    void aWrongTimeControlIsNone(String text) {
        assertEquals(TimeControl.OFF, TimeControl.parse(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1+0", "7+4", "180+180"})
    void aTimeControlOutlastsAReloadAndARematch(String clock) {
        start(Side.WHITE, "easy", clock);
        rig.play.resign();
        rig = rig.reload();
        rig.play.rematch();
        assertEquals(clock, rig.play.match().clock().control().text());
    }

    @Test
    void inEveryGameThePlayersFirstTurnStartsTheClockAndTheirTimeCanRunOut() {
        for (Variant game : Games.all()) {
            rig.app.router().go(Link.of(game));
            start(Side.BLACK, "adaptive", "1+0");
            rig.answer().answer().scheduler.advance(500_000);
            assertEquals(60_000, left(Side.BLACK));

            move();
            rig.answer().answer().answer().scheduler.advance(61_000);
            assertEquals(new Result(Side.WHITE, Result.TIME), rig.play.match().result(), game.id());
            assertFalse(rig.play.canUndo());
            assertEquals(
                    new Tally(0, 0, 1),
                    rig.app.records().against(game, "adaptive").unaided());
            assertTrue(rig.status().contains("You ran out of time. Your rating"), rig.status());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "master, off, go",
        "master, 15+10, go movetime 3000",
        "master, 1+0, go movetime 1998",
        "hard, 1+0, go",
        "adaptive, 15+10, go",
        "unbeatable, 1+0, go"
    })
    void theComputerThinksForAShareOfItsTime(String level, String clock, String search) {
        start(Side.WHITE, level, clock);
        move();
        rig.answer();
        assertEquals(search, lastSearch());
    }

    @Test
    void aComputerThatIsShortOfTimeHurries() {
        start(Side.WHITE, "hard", "1+0");
        move();
        // Every attempt to answer uses up its whole share.
        for (int attempt = 0; attempt < 40; attempt++) {
            rig.scheduler.advance(3000);
            rig.play.retryWith(rig.play.match().seats().opponent());
        }
        int left = left(Side.BLACK);
        rig.answer();
        assertTrue(left > 0 && left < 20_000, "" + left);
        assertEquals("go movetime " + (left - 50) / 30, lastSearch());
    }

    @Test
    void theComputerPaysForItsTurnAndEarnsItsIncrement() {
        start(Side.WHITE, "hard", "3+2");
        move();
        rig.answer().scheduler.advance(5000);
        assertEquals(List.of(175_000, 182_000 - Rig.PAUSE_MILLIS), List.of(left(Side.WHITE), left(Side.BLACK)));
    }

    @Test
    void dataThatNeverComesAndAWorkerThatDiesCostOnlyThePlannedTime() {
        start(Side.WHITE, "master", "1+0");
        move();
        rig.scheduler.advance(50_000);
        rig.engines.newest().fail(Engines.Failure.CRASHED);
        rig.play.timekeeper().pause(true);
        rig.play.timekeeper().pause(false);
        rig.scheduler.advance(1_000_000);
        assertTrue(rig.play.isStalled());
        assertEquals(List.of(60_000, 60_000 - 1998), List.of(left(Side.WHITE), left(Side.BLACK)));

        rig.play.retryWith(rig.play.match().seats().opponent());
        rig.answer();
        assertEquals("go movetime 1931", lastSearch());
        assertEquals(Side.WHITE, rig.play.match().clock().running());
    }

    @Test
    void unbeatableHasNoClock() {
        start(Side.WHITE, "unbeatable", "1+0");
        move();
        rig.scheduler.advance(1_000_000);
        assertFalse(rig.play.match().isOver() || rig.play.match().hasClock(Side.BLACK));

        rig.play.retryWith(rig.play.match().seats().opponent());
        rig.answer().scheduler.advance(61_000);
        assertEquals(new Result(Side.BLACK, Result.TIME), rig.play.match().result());
        assertEquals(
                1,
                rig.app
                        .records()
                        .against(NineMensMorris.VARIANT, "unbeatable")
                        .unaided()
                        .losses());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theComputersAnswerInAHiddenOrReloadedTabDoesNotStartThePlayersClock(boolean reload) {
        start(Side.WHITE, "easy", "1+0");
        move();
        rig.play.timekeeper().pause(true);
        rig = reload ? rig.reload() : rig;
        assertEquals("Computer’s turn | Thinking…", rig.status());
        rig.answer().scheduler.advance(500_000);
        assertEquals("Your turn | The clock is paused until you play on.", rig.status());

        move();
        rig.answer().scheduler.advance(1000);
        assertEquals(59_000, left(Side.WHITE));
    }

    @Test
    void aTabThatWasLeftRunningDoesNotEndAGameThatGoesOnInAnother() {
        start(Side.WHITE, "easy", "1+0");
        move();
        Rig left = rig.answer();
        rig = left.otherTab("");
        move();
        rig.answer();
        left.scheduler.advance(500_000);
        assertEquals(rig.turns(), left.turns());
        assertFalse(left.play.match().isOver());
    }

    @Test
    void undoGivesNoTimeBackAndAHintPausesTheClock() {
        start(Side.WHITE, "easy", "1+5");
        move();
        rig.answer().scheduler.advance(20_000);
        for (int attempt = 0; attempt < 3; attempt++) {
            move();
            rig.answer().play.undo();
        }
        rig.app.hints().ask();
        rig.scheduler.advance(500_000);
        assertEquals(45_000, left(Side.WHITE));
    }

    @Test
    void aRunningClockDoesNotCarryItsGameIntoImportedData() {
        String backup = rig.app.store().export();
        start(Side.WHITE, "easy", "1+0");
        move();
        String id = rig.play.match().id();
        rig.app.importData(rig.app.store().checkImport(backup));
        assertFalse(rig.app.matches().has(id));
    }

    @Test
    void theCoachStopsTheClock() {
        rig = Rig.open("opponent=easy&moves=d2,a7,f4,d7");
        start(Side.WHITE, "easy", "1+0");
        rig.play.setCoach(true);
        rig.tap("b4").scheduler.advance(500_000);
        assertTrue(rig.play.isHeld());
        assertEquals(List.of(60_000, 60_000), List.of(left(Side.WHITE), left(Side.BLACK)));
        rig.play.playOn();
        assertEquals(Side.BLACK, rig.play.match().clock().running());
    }

    @Test
    void thePlayersTimeWaitsUntilTheStonesHaveFallen() {
        start(Side.WHITE, "easy", "1+0");
        move();
        rig.answer().play.timekeeper().waitForBoard(7000);
        rig.scheduler.advance(10_000);
        assertEquals(57_000, left(Side.WHITE));
    }
}
