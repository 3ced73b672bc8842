package muehle.app.study;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import muehle.app.Rig;
import muehle.app.play.Opponent;
import muehle.engine.rules.Game;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;
import muehle.engine.search.Dice;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PastGamesTest {
    private final StudyRig tab = new StudyRig(Rig.open("opponent=easy"));
    private final PastGames games = tab.study.pastGames();

    private static PastGame game(int number, String turns) {
        return new PastGame(
                "0123456789ab" + (1000 + number),
                1.7e12 + number,
                Opponent.MEDIUM,
                Side.BLACK,
                "1/2-1/2",
                "flying=off&draw=100",
                turns,
                1400);
    }

    private void resignAGame() {
        tab.rig.play.newGame();
        tab.rig.tap("d2").answer().play.resign();
    }

    @Property(tries = 25, seed = "1")
    void aFinishedGameComesBackAfterAReload(@ForAll int seed, @ForAll boolean setUp) {
        String start = setUp ? "&position=WW...W...B.B...B.....WB._b_0_0_7&draw=100&flying=off" : "";
        StudyRig first = new StudyRig(Rig.open("opponent=human" + start));
        Dice dice = new Dice(seed);
        while (!first.rig.play.match().isOver()) {
            List<Turn> turns = first.rig.play.match().game().legalTurns();
            first.rig.play.input().enter(turns.get(dice.below(turns.size())));
        }
        StudyRig second = new StudyRig(first.rig.reload());
        assertEquals(1, second.study.pastGames().all().size());
        assertTrue(second.study.open(second.study.pastGames().all().get(0)));
        Game played = first.rig.play.match().game();
        Game opened = second.analysis.explorer().game();
        assertEquals(played.rules(), opened.rules());
        assertEquals(played.startPosition(), opened.startPosition());
        assertEquals(played.turns(), opened.turns());
    }

    @Test
    void aResignationKeepsItsResultAndIsKeptOnceThoughUndone() {
        resignAGame();
        tab.rig.play.undo();
        tab.rig.play.resign();
        assertEquals(
                List.of("loss"), games.all().stream().map(PastGame::outcome).toList());
        assertEquals("0-1", games.all().get(0).open().record().result());
    }

    @Test
    void theLastTwoHundredAreKeptAndTheTotalsOutliveThem() {
        for (int i = 0; i < PastGames.MOST_GAMES + 1; i++) {
            tab.rig.play.newGame();
            tab.rig.play.resign();
        }
        assertEquals(PastGames.MOST_GAMES, games.all().size());
        assertEquals(tab.rig.play.match().id(), games.all().get(0).id());
        games.deleteAll();
        assertEquals(List.of(), games.all());
        assertEquals(201, tab.rig.app.records().against(Opponent.EASY).unaided().games());
    }

    @Test
    void twoHundredLongGamesFitAndEvenTheLongestStayUnder500Kilobytes() {
        for (int i = 0; i < PastGames.MOST_GAMES; i++) {
            games.add(game(i, "ab".repeat(500)));
        }
        assertEquals(PastGames.MOST_GAMES, games.all().size());
        for (int i = 0; i < 90; i++) {
            games.add(game(200 + i, "ab".repeat(1400)));
            assertTrue(2 * tab.rig.storage.get("muehle").length() <= 500_000);
        }
    }

    @Test
    void aDeletedGameReturnsToItsPlace() {
        List<PastGame> three = List.of(game(3, ""), game(2, ""), game(1, ""));
        three.forEach(games::add);
        games.delete(three.get(1));
        assertEquals(List.of(three.get(0), three.get(2)), games.all());
        games.add(three.get(1));
        assertEquals(three, games.all());
    }

    @Test
    void twoTabsKeepEachOthersGames() {
        StudyRig other = new StudyRig(tab.rig.otherTab("opponent=human"));
        resignAGame();
        other.rig.play.resign();
        assertEquals(2, other.study.pastGames().all().size());
    }

    @Test
    void aDamagedGameIsNamedAndOpensNothing() {
        assertFalse(tab.study.open(game(1, "aa")));
        assertFalse(tab.study.open(game(1, "a?")));
        assertTrue(tab.rig.notices.get(0).startsWith("This game cannot be opened: d7 is occupied"));
        assertEquals("", tab.shown());
    }
}
