package muehle.app.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import muehle.app.Rig;
import muehle.app.port.Engines;
import muehle.app.text.Phrase;
import muehle.engine.game.State;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.rules.Side;
import muehle.engine.search.Level;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayTest {
    private static final String SHUFFLE = "opponent=human&position=W.W......W....WBB....B.B_w_0_0";

    @Test
    void theComputerAnswersAfterThePlayersStoneHasLanded() {
        Rig rig = Rig.open("").tap("d2");
        rig.engines.deliverAll();
        assertTrue(rig.play.scene().thinking());
        rig.scheduler.advance(Rig.PAUSE_MILLIS);
        assertEquals(2, rig.play.match().game().length());
        assertEquals("Your turn | Place a stone on an empty point.", rig.status());
    }

    @ParameterizedTest
    @CsvSource({"moves=1&side=white, 0", "moves=4&side=black, 1600"})
    void withoutAnimationOnlyAnExtraTurnIsWaitedFor(String terms, int pause) {
        Rig rig = Rig.open("game=mangala&opponent=easy&" + terms);
        List<Double> answered = new ArrayList<>();
        double asked = rig.scheduler.now();
        new Computer(rig.app.engines(), rig.scheduler, 0)
                .think(rig.play.match(), 0, turn -> answered.add(rig.scheduler.now() - asked), () -> {});
        rig.answer().scheduler.advance(5000);
        assertEquals(List.of((double) pause), answered);
    }

    @Test
    void theComputerOpensWhenThePlayerIsBlack() {
        Rig rig = Rig.open("");
        rig.play.newGame(new Seats(Side.BLACK, new Seat(Level.HARD)));
        assertEquals(1, rig.answer().play.match().game().length());
        assertTrue(rig.engines.sent.contains("setoption name Level value hard"));
        assertFalse(rig.play.canUndo());
        assertFalse(rig.play.match().isUnderWay());
    }

    @Test
    void aTapWhileTheComputerThinksIsExplained() {
        Rig rig = Rig.open("").tap("d2 d6");
        assertEquals("Computer’s turn | One moment: the computer is still thinking.", rig.status());
        assertEquals("d2", rig.turns());
    }

    @Test
    void undoTakesBackThePlayersTurnWithItsReplyAndRedoRestoresBoth() {
        Rig rig = Rig.open("").tap("d2").answer();
        String turns = rig.turns();
        rig.play.undo();
        assertEquals("", rig.turns());
        rig = rig.reload();
        rig.play.redo();
        assertEquals(turns, rig.turns());
    }

    @Test
    void aReplyToAnUndoneTurnIsNeverPlayed() {
        Rig rig = Rig.open("").answer().tap("d2");
        rig.play.undo();
        assertEquals("", rig.answer().turns());
        rig.tap("d2").engines.deliverAll();
        rig.play.newGame();
        assertEquals("", rig.answer().turns());
    }

    @Test
    void aHalfMadeTurnIsUndoneAndRedoneByItself() {
        Rig rig = Rig.open("opponent=human").tap("a7 a1 d7 d1 g7");
        String choosing = rig.status();
        rig.play.undo();
        assertEquals("a7 a1 d7 d1", rig.turns());
        assertEquals("White to move | Place a stone on an empty point.", rig.status());
        rig.play.redo();
        assertEquals(choosing, rig.status());
        assertFalse(rig.play.match().isAssisted());
    }

    @Test
    void aNewTurnEndsRedo() {
        Rig rig = Rig.open("opponent=human").tap("a7 a1");
        rig.play.undo();
        assertFalse(rig.tap("g1").play.canRedo());
    }

    @Test
    void aReloadOnTheComputersTurnSetsItThinking() {
        Rig rig = Rig.open("").tap("d2").reload();
        assertTrue(rig.play.scene().thinking());
        assertEquals(2, rig.answer().play.match().game().length());
    }

    @Test
    void flyingChangesAtOnceOnlyBeforeTheFirstTurn() {
        Rig rig = Rig.open("");
        rig.play.setRule(NineMensMorris.FLYING, "off");
        assertFalse(rig.rules().flying());
        rig.tap("d2").play.setRule(NineMensMorris.FLYING, "on");
        rig = rig.reload();
        assertFalse(rig.rules().flying());
        assertTrue(rig.play.rulesWait());
        rig.play.newGame();
        assertTrue(rig.rules().flying());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "W.W......W.....BB....B.B_w_0_0; With three stones you may fly. Choose one.",
                "W.W......W....WBB....B.._w_0_0; Black has three stones and may fly.",
                "W.W......W....WBB....B.B_w_0_0_40; Draw in 10 turns unless a stone is taken.",
                "W.W......W....WBB....B.B_w_0_0_49; Draw in 1 turn unless a stone is taken.",
                "W.W......W....WBB....B.B_w_0_0_50; Draw | No stone was taken in 50 turns.",
                "W.W......W....WBB......._b_0_0; White wins | Black has only two stones left.",
                "WWW.B....WB...B......B.._w_0_0; Black wins | White is shut in and cannot move."
            })
    void theStatusExplainsThePosition(String position, String ending) {
        String status = Rig.open("opponent=human&position=" + position).status();
        assertTrue(status.endsWith(ending), status);
    }

    @Test
    void aRepetitionIsForetoldAndThenNamed() {
        String round = "a7 d7 a1 d1 d7 a7 d1 a1";
        Rig rig = Rig.open(SHUFFLE).tap(round);
        assertTrue(rig.status().endsWith("If this position comes up once more, it is a draw."));
        assertEquals(
                "Draw | The same position came up three times.", rig.tap(round).status());
    }

    @Test
    void aGivenPositionOutlastsAChangeOfPlayersAndIsTriedAgainInTheRematch() {
        Rig rig = Rig.open("opponent=easy&moves=d2,d6");
        rig.play.newGame(new Seats(Side.WHITE, Seat.PERSON));
        rig.tap("f4").play.resign();
        rig = rig.reload();
        rig.play.rematch();
        assertEquals("d2 d6", rig.turns());
        rig.play.newGame();
        assertEquals("", rig.turns());
    }

    @Test
    void resigningLosesForThePlayerEvenOnTheComputersTurn() {
        Rig rig = Rig.open("").tap("d2");
        rig.play.resign();
        assertEquals("Easy wins | You resigned.", rig.answer().reload().status());
        assertEquals("0-1", rig.play.scene().result().text());
        assertEquals("d2", rig.turns());
    }

    @Test
    void masterShowsItsLoadingAndHardTakesOverWhenItsDataIsDamaged() {
        Rig rig = Rig.open("opponent=master&side=black");
        rig.engines.newest().listener.loading(40);
        assertEquals("Computer’s turn | Loading Master… 40%", rig.status());
        rig.engines.newest().fail(Engines.Failure.DAMAGED);
        assertEquals("The computer cannot play | Master’s data is damaged. The other levels still play.", rig.status());
        assertFalse(rig.play.scene().thinking());
        rig.play.retryWith(new Seat(Level.HARD));
        assertEquals(1, rig.answer().play.match().game().length());
    }

    @Test
    void aDownloadThatHangsSoonOffersAnotherLevel() {
        Rig rig = Rig.open("opponent=master&side=black");
        assertFalse(rig.play.isDelayed());
        rig.scheduler.advance(5000);
        assertTrue(rig.play.isDelayed());
        rig.play.retryWith(new Seat(Level.HARD));
        assertEquals(1, rig.answer().play.match().game().length());
    }

    @Test
    void aRepetitionIsForetoldNearTheLimitAndWithTheOpponentToMove() {
        Rig rig = Rig.open("opponent=human&position=B.BWBBWB.WBBW...WB.WWWBW_w_0_0_38")
                .tap("g1 g4 c4 c3 g4 g1 c3 c4");
        assertTrue(
                rig.status()
                        .endsWith(
                                "If this position comes up once more, it is a draw. Draw in 8 turns unless a stone is taken."),
                rig.status());
        rig = Rig.open(SHUFFLE).tap("a7 d7 a1 d1 d7 a7 d1 a1 a7 d7 a1 d1 d7 a7");
        assertTrue(rig.status().endsWith("d1-a1 would repeat a position for the third time: a draw."), rig.status());
    }

    @Test
    void anOldTabCatchesUpRatherThanOverwrite() {
        Rig old = Rig.open("").tap("d2").answer();
        Rig newer = old.otherTab("");
        newer.play.type(newer.play.match().game().legalTurns().get(0));
        String turns = newer.answer().turns();
        old.play.type(old.play.match().game().legalTurns().get(1));
        assertEquals(turns, old.turns());
        assertTrue(old.status().contains("another tab"));

        newer.play.resign();
        assertTrue(old.play.catchUp());
        assertTrue(old.play.match().isOver());
    }

    @Test
    void anIllegalReplyIsNotPlayed() {
        Rig rig = Rig.open("").answer().tap("d2");
        rig.engines.newest().outbox.removeLast();
        rig.engines.newest().outbox.add("bestmove d2");
        assertEquals("d2", rig.answer().turns());
        assertTrue(rig.play.isStalled());
    }

    @Test
    void aHintForAnEarlierPositionIsDropped() {
        Rig rig = Rig.open("");
        State earlier = rig.play.match().game();
        rig.tap("d2").answer().play.showHint(earlier, "d2", Phrase.plain("Here."));
        assertEquals(List.of(), rig.morris().notes());
        assertFalse(rig.play.match().isAssisted());
    }

    @Test
    void playingOnFromARecordThatIgnoredADrawSurvivesAReload() {
        State game = Rig.open(SHUFFLE).play.match().game();
        for (String turn : "a7-d7 a1-d1 d7-a7 d1-a1 a7-d7 a1-d1 d7-a7 d1-a1 g4-f4 g1-d1".split(" ")) {
            game = game.playIgnoringDraw(turn);
        }
        Rig rig = Rig.open("");
        rig.app.links().playFrom(game, new Seats(Side.WHITE, new Seat(Level.EASY)));
        Rig reloaded = rig.reload();
        assertEquals(game.position(), reloaded.play.match().game().position());
        assertEquals(List.of(), reloaded.notices);
    }
}
