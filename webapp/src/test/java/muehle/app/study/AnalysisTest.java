package muehle.app.study;

import static muehle.app.study.StudyRig.THREATENED;
import static muehle.app.study.StudyRig.analysing;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import java.util.Set;
import muehle.app.Rig;
import muehle.app.play.Seat;
import muehle.app.play.Seats;
import muehle.app.port.Engines;
import muehle.engine.rules.Side;
import muehle.engine.search.Level;
import org.junit.jupiter.api.Test;

class AnalysisTest {
    private static final String BLUNDER = THREATENED + " c3-c4 g4-g7xc4";

    @Test
    void anotherTurnMakesASideLineAndTheGameStays() {
        StudyRig tab = analysing("d2 d6 f4 b4");
        tab.analysis.show(1, false);
        tab.tap("d6");
        assertFalse(tab.analysis.explorer().isOnSideLine(), "the game's own turn is no side line");
        tab.tap("a1 g7");
        assertEquals("d2 d6 a1 g7", tab.shown());
        tab.analysis.step(-1);
        tab.analysis.step(9);
        assertEquals("d2 d6 a1 g7", tab.shown());
        tab.analysis.returnToGame();
        assertEquals("d2 d6", tab.shown());
        tab.analysis.step(9);
        assertEquals("d2 d6 f4 b4", tab.shown());
    }

    @Test
    void onABoardWithoutAGameTheTurnsBecomeOne() {
        StudyRig tab = analysing(THREATENED).tap("c3 g7 d1 d2");
        assertEquals(2, tab.analysis.studied().game().length());
    }

    @Test
    void everyPlacementAndEverySlideIsMarked() {
        assertEquals(23, analysing("d2").badges().size());
        assertEquals(
                "{a7-a4==, d1-a1==, d1-d2==, d1-g1==, d7-d6==, d7-g7==, g4-f4==, g4-g1==, g4-g7=[+]}",
                analysing(THREATENED + " c3-c4").badges().toString());
    }

    @Test
    void flightsAreMarkedOnceAStoneIsChosenAndCapturesOnceAMillIsClosed() {
        StudyRig tab = analysing(THREATENED);
        assertEquals(Map.of("b2", "=", "c3", "=", "e5", "="), tab.badges());
        Map<String, String> flights = tab.tap("c3").badges();
        assertEquals("=", flights.remove("g7"));
        assertEquals(16, flights.size());
        assertEquals(Set.of("[−]"), Set.copyOf(flights.values()));
        assertEquals(
                Map.of("b2", "[+]", "c4", "[+]", "e5", "[+]"),
                tab.tap("c4 g4 g7").badges());
    }

    @Test
    void onlyWhatIsProvenIsCalledSo() {
        StudyRig tab = analysing(THREATENED);
        assertEquals("White to move | With best play it is probably a draw.", tab.status());
        assertEquals(
                "Black to move | Black can force a win. This is proven.",
                tab.tap("c3 c4").status());
    }

    @Test
    void valuesOfAnEarlierPositionAreNeverShown() {
        StudyRig tab = analysing("d2 d6");
        tab.analysis.step(-2);
        tab.analysis.step(1);
        while (tab.badges().isEmpty()) {
            assertTrue(tab.rig.engines.newest().deliver());
        }
        assertEquals(23, tab.badges().size());
        assertEquals(2, tab.rig.engines.started, "the reader, and Master just once");
    }

    @Test
    void theReviewLeadsToTheTurnThatDecided() {
        StudyRig tab = analysing(BLUNDER);
        tab.analysis.startReview(true);
        assertTrue(tab.analysis.reviewing().isBusy());
        assertEquals(
                "1. c3-c4 · Losing turn | Now White is probably lost. b2-g7 was better. This decided the game.",
                tab.answer().status());
        tab.analysis.showBetter();
        assertEquals("b2-g7", tab.shown());
        assertEquals(6, tab.analysis.explorer().line().length());
        assertEquals(1, tab.analysis.criticisedTurn());
        tab.analysis.returnToGame();
        assertEquals("c3-c4", tab.shown());
        tab.analysis.showNextMistake();
        assertEquals("c3-c4", tab.shown());
    }

    @Test
    void theReviewLeavesAPlayerWhoHasMovedOnInPlace() {
        StudyRig tab = analysing(BLUNDER);
        tab.analysis.startReview(true);
        tab.analysis.show(0, false);
        assertNotNull(tab.answer().analysis.review());
        assertEquals("", tab.shown());
    }

    @Test
    void aCancelledReviewIsNeverShown() {
        StudyRig tab = analysing(BLUNDER);
        tab.analysis.startReview(true);
        tab.analysis.cancelReview();
        assertNull(tab.answer().analysis.review());
        assertFalse(tab.analysis.reviewing().isBusy());
    }

    @Test
    void aFailedReviewSaysWhyAndCanBeTriedAgain() {
        StudyRig tab = analysing(BLUNDER);
        tab.analysis.startReview(true);
        tab.rig.engines.newest().fail(Engines.Failure.DAMAGED);
        assertTrue(Rig.say(tab.analysis.reviewing().state("")).contains("damaged"));
        tab.analysis.startReview(true);
        assertNotNull(tab.answer().analysis.review());
    }

    @Test
    void tryingAgainPutsThePlayerBeforeTheMistake() {
        StudyRig tab = analysing(BLUNDER);
        tab.analysis.startReview(true);
        tab.answer().study.tryAgain();
        assertEquals(THREATENED, tab.rig.position());
        assertEquals(new Seat(Level.MASTER), tab.rig.play.match().seats().opponent());
        assertEquals(Side.WHITE, tab.rig.play.match().seats().side());
    }

    @Test
    void tryingTheComputersMistakeAgainLeavesThePlayerTheirColour() {
        StudyRig tab =
                new StudyRig(Rig.open("view=analysis&review=1&opponent=medium&side=black&moves=c3-c4,g4-g7xc4&position="
                        + THREATENED.replace(' ', '_')));
        tab.answer().study.tryAgain();
        assertEquals("c3-c4", tab.rig.turns());
        assertEquals(
                new Seats(Side.BLACK, new Seat(Level.MEDIUM)),
                tab.rig.play.match().seats());
    }

    @Test
    void theSideThatResignedWhileAheadIsNotToldThatTheWinnersTurnDecided() {
        String game = "view=analysis&review=1&moves=c3-c4&position=" + THREATENED.replace(' ', '_');
        assertEquals(
                1,
                new StudyRig(Rig.open(game + "&result=0-1&reason=resigned"))
                        .answer()
                        .analysis
                        .decidedAt());
        assertEquals(
                0,
                new StudyRig(Rig.open(game + "&result=1-0&reason=resigned"))
                        .answer()
                        .analysis
                        .decidedAt());
    }

    @Test
    void aRecordsResultIsShownAtItsEndAlone() {
        StudyRig tab = analysing("1. d2 d6 0-1");
        assertTrue(tab.status().startsWith("Black wins | So the record says."), tab.status());
        tab.analysis.step(-1);
        assertTrue(tab.status().startsWith("Black to move"));
    }

    @Test
    void aLinkThatNamesNobodySeatsTheColours() {
        StudyRig tab = new StudyRig(Rig.open("moves=d2,d6,f4,b4&view=analysis"));
        assertEquals("Black", Rig.say(tab.analysis.scene().name(Side.BLACK)));
    }

    @Test
    void aReloadReturnsToTheImportedGameItsReviewAndItsSideLine() {
        StudyRig tab = analysing("[White \"Ada\"] 1. d2 {first} d6 2. f4 b4");
        tab.analysis.startReview(true);
        tab.answer().analysis.show(1, false);
        StudyRig reloaded = tab.tap("a1 g7").reload().answer();
        assertEquals("d2 a1 g7", reloaded.shown());
        assertEquals(4, reloaded.analysis.review().verdicts().size());
        assertEquals("Ada", Rig.say(reloaded.analysis.scene().name(Side.WHITE)));
        assertEquals(Map.of(1, "first"), reloaded.analysis.studied().sheet().comments());
    }

    @Test
    void aRecordThatPlaysPastADrawCanBePlayedOnAndReloaded() {
        StudyRig tab = analysing("WW...W...B.B...B.....WB. w 0 0" + " f6-d6 c3-d3 d6-f6 d3-c3".repeat(2) + " f6-f4");
        assertTrue(tab.rig.notices.get(0).contains("drawn after turn 8"));
        tab.study.playOn(new Seats(Side.BLACK, Seat.PERSON));
        assertEquals(tab.rig.position(), tab.rig.reload().position());
        assertTrue(tab.rig.play.input().isOpen());
    }

    @Test
    void analysingTheUnfinishedGameCountsAsHelp() {
        StudyRig tab = new StudyRig(Rig.open("opponent=human").tap("d2"));
        tab.study.noteHelp();
        assertFalse(tab.rig.play.match().isAssisted());
        tab.rig.app.router().go(tab.rig.play.match().link().with("view", "analysis"));
        tab.study.noteHelp();
        assertTrue(tab.rig.play.match().isAssisted());
    }
}
