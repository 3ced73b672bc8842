package muehle.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import muehle.app.friend.Correspondence;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.app.play.MatchSummary;
import muehle.app.play.Standing;
import muehle.app.play.TableTerms;
import muehle.app.play.Tally;
import muehle.app.play.TimeControl;
import muehle.app.route.View;
import muehle.engine.game.Result;
import muehle.engine.game.Variant;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.rules.Side;
import muehle.engine.search.Level;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Screens, tabs and history entries all see the same match, because the repository alone owns it. */
class OneOwnerTest {
    private static final Variant MORRIS = NineMensMorris.VARIANT;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anOlderHistoryEntryShowsTheLatestTurns(boolean storageIsBlocked) {
        MemoryValues storage = new MemoryValues();
        storage.blocked = storageIsBlocked;
        Rig rig = Rig.open(storage, "opponent=medium");
        playTurns(rig, 1);
        visitRecordAndReturn(rig);
        playTurns(rig, 4);
        String turns = rig.turns();
        assertEquals(10, rig.play.match().game().length());

        rig = rig.reload();
        rig.history.move(-1);
        tapPlay(rig);
        assertEquals(turns, rig.turns());

        rig.settle().history.visit("game=mangala");
        rig.history.move(-3);
        assertEquals(turns, rig.turns());
    }

    @Test
    void aHistoryEntryHoldsOnlyTheIdOfAStoredMatch() {
        Rig rig = Rig.open("opponent=human").tap("d2 d6").settle();
        assertTrue(rig.history.state().contains(rig.play.match().id()));
        assertFalse(rig.history.state().contains("d2,d6"), rig.history.state());
    }

    @Test
    void aSecondTabAtTheTableErasesNoTurns() {
        Rig first = Rig.open("");
        first.app.startTable(MORRIS, new TableTerms("Ada", "Bo", TimeControl.parse("3+2"), false, false));
        Rig second = first.tap("d2 d6").settle().otherTab(first.history.address());
        assertEquals("d2 d6", second.turns());
        first.tap("f4 b4 a1 g7").play.timekeeper().pause(true);

        assertEquals("d2 d6 f4 b4 a1 g7", second.tap("c3").turns());
        assertEquals("d2 d6 f4 b4 a1 g7", second.reload().turns());
        assertEquals("d2 d6 f4 b4 a1 g7 c3", second.tap("c3").turns());
    }

    @Test
    void playReturnsToTheTable() {
        Rig rig = Rig.open("");
        rig.app.startTable(MORRIS, TableTerms.PLAIN);
        visitRecordAndReturn(rig.tap("d2 d6"));
        assertEquals("view=table", rig.settle().history.address());
        assertEquals("d2 d6", rig.turns());
    }

    @Test
    void playReturnsToAGameByLinkUntilThatIsDeleted() {
        Rig rig = Rig.open("");
        Correspondence board = new Correspondence(rig.app);
        board.open(Link.parse("opponent=friend"), new Json());
        board.type("d2");
        rig.app.router().go(board.address());
        visitRecordAndReturn(rig);
        assertEquals(board.address().toString(), rig.settle().history.address());

        rig.app.matches().delete(board.current().id());
        visitRecordAndReturn(rig);
        assertEquals("", rig.settle().history.address());
    }

    @Test
    void aLinksGameCanBeTakenUpInAnotherTabButNotInAFrame() {
        Rig rig = Rig.open("opponent=human&flying=off").tap("d2").otherTab("");
        rig.app
                .links()
                .goTo(rig.app.matches().find(rig.app.matches().running().get(0).id()));
        assertEquals("d2 d6", rig.tap("d6").reload().turns());
        assertFalse(rig.play.rulesWait());

        assertEquals("", new Rig(rig.storage, new FakeHistory(rig.history.address()), true, 9).turns());
    }

    @Test
    void aFrameNeverShowsTheStoredTable() {
        Rig rig = Rig.open("view=table").tap("d2");
        assertEquals("", new Rig(rig.storage, new FakeHistory("view=table"), true, 9).turns());
    }

    @Test
    void aWinAfterAnUndoneResignationIsAGameOfItsOwn() {
        Rig rig = Rig.open("").tap("d2").answer();
        rig.play.resign();
        rig.play.undo();
        rig.play.end(Result.resignedBy(Side.BLACK));

        Standing record = rig.app.records().against(MORRIS, Level.EASY);
        assertEquals(new Tally(0, 0, 1), record.unaided());
        assertEquals(new Tally(1, 0, 0), record.assisted());
        assertEquals(
                List.of("win", "loss"),
                rig.app.matches().finished().stream().map(MatchSummary::outcome).toList());
    }

    @Test
    void theCoachHoldsTheGameThroughOtherScreensAndAReload() {
        Rig rig = Rig.open("opponent=easy&side=black&moves=a7,a1,d7");
        rig.play.setCoach(true);
        assertTrue(rig.tap("c3").play.isHeld());

        visitRecordAndReturn(rig);
        rig.play.catchUp();
        rig = rig.answer().reload().answer();
        assertTrue(rig.play.isHeld());
        assertEquals("a7 a1 d7 c3", rig.turns());
        rig.play.playOn();
        assertEquals(5, rig.answer().play.match().game().length());
    }

    @Test
    void aTurnWritesOnlyItsOwnMatch() {
        Rig rig = Rig.open("");
        for (int game = 0; game < 20; game++) {
            rig.play.resign();
            rig.play.newGame();
        }
        rig.storage.touched.clear();
        playTurns(rig, 2);
        assertEquals(Set.of("muehle.games." + rig.play.match().id()), rig.storage.touched);
    }

    private static void playTurns(Rig rig, int turns) {
        for (int turn = 0; turn < turns; turn++) {
            rig.play.type(rig.play.match().game().legalTurns().get(0));
            rig.answer();
        }
    }

    private static void visitRecordAndReturn(Rig rig) {
        rig.app.router().go(View.RECORD.link(MORRIS));
        tapPlay(rig);
    }

    private static void tapPlay(Rig rig) {
        rig.app.router().go(rig.app.links().playAddress());
    }
}
