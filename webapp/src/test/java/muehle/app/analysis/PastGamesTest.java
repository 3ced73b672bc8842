package muehle.app.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import muehle.app.Rig;
import muehle.app.json.Json;
import muehle.app.play.MatchSummary;
import muehle.app.play.Matches;
import muehle.app.play.TableTerms;
import muehle.app.play.TimeControl;
import muehle.app.route.View;
import muehle.engine.game.Result;
import muehle.engine.game.State;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.rules.Side;
import muehle.engine.search.Dice;
import muehle.engine.search.Level;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PastGamesTest {
    private final StudyRig tab = new StudyRig(Rig.open("opponent=easy"));
    private final Matches games = tab.rig.app.matches();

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
            List<String> turns = first.rig.play.match().game().legalTurns();
            first.rig.play.type(turns.get(dice.below(turns.size())));
        }
        StudyRig second = new StudyRig(first.rig.reload());
        assertEquals(1, second.rig.app.matches().finished().size());
        second.study.open(second.rig.app.matches().finished().get(0), false);
        State played = first.rig.play.match().game();
        State opened = second.analysis.explorer().game();
        assertEquals(played.rules(), opened.rules());
        assertEquals(played.upTo(0).exactPosition(), opened.upTo(0).exactPosition());
        assertEquals(played.turns(), opened.turns());
    }

    @ParameterizedTest
    @ValueSource(strings = {"mangala", "toguz-korgool"})
    void aSowingGameComesBackAndTravelsAsALinkAndAsPgn(String id) {
        StudyRig first = new StudyRig(Rig.open("opponent=human&game=" + id));
        while (!first.rig.play.match().isOver()) {
            first.rig.play.type(first.rig.play.match().game().legalTurns().get(0));
        }
        first.study.open(first.rig.app.matches().finished().get(0), false);
        assertEquals(first.rig.turns(), first.shown());
        for (String text :
                List.of(first.pgn(), "see #" + first.analysis.studied().shared())) {
            assertEquals(
                    first.rig.position(),
                    StudyRig.analysing(text).analysis.explorer().shown().position());
        }
    }

    @Test
    void aResignationKeepsItsResultAndIsKeptOnceThoughUndone() {
        resignAGame();
        tab.rig.play.undo();
        tab.rig.play.resign();
        assertEquals(
                List.of("loss"),
                games.finished().stream().map(MatchSummary::outcome).toList());
        tab.study.open(games.finished().get(0), false);
        assertEquals(Result.resignedBy(Side.WHITE), tab.analysis.scene().result());
    }

    @Test
    void aGamePlayedOnAfterItsResignationIsKeptWhole() {
        Rig rig = Rig.open("opponent=human&position=WW.......W....WBB....B.._w_0_0");
        rig.play.resign();
        rig.play.undo();
        rig.tap("g4 g7 a1").play.undo();
        rig.play.resign();
        assertEquals(
                List.of("0-1 0", "1-0 1"),
                rig.app.matches().finished().stream()
                        .map(game -> game.result().text() + " " + game.length())
                        .sorted()
                        .toList());
    }

    @Test
    void twoThousandAreKeptAndTheTotalsOutliveThem() {
        for (int i = 0; i < 2001; i++) {
            tab.rig.scheduler.advance(1000);
            tab.rig.play.newGame();
            tab.rig.play.resign();
        }
        assertEquals(2001, games.finished().size());
        assertEquals(tab.rig.play.match().id(), games.finished().get(0).id());
        games.finished().forEach(game -> games.delete(game.id()));
        assertEquals(List.of(), games.finished());
        assertEquals(
                2001,
                tab.rig
                        .app
                        .records()
                        .against(NineMensMorris.VARIANT, Level.EASY)
                        .unaided()
                        .games());
    }

    @Test
    void aDeletedGameReturnsToItsPlace() {
        for (int i = 0; i < 3; i++) {
            resignAGame();
        }
        List<String> three = ids();
        Runnable undo = games.delete(three.get(1));
        assertEquals(List.of(three.get(0), three.get(2)), ids());
        undo.run();
        assertEquals(three, ids());
    }

    @Test
    void aGameWithNamesIsListedAndExportedWithThem() {
        tab.rig.app.startTable(NineMensMorris.VARIANT, new TableTerms("Ada", "Bo", TimeControl.OFF, false, false));
        tab.rig.tap("d2").play.resign();
        assertEquals("Ada – Bo", Rig.say(games.finished().get(0).seats().title()));
        tab.study.open(games.finished().get(0), false);
        assertTrue(tab.pgn().contains("[White \"Ada\"]") && tab.pgn().contains("[Black \"Bo\"]"), tab.pgn());
    }

    @Test
    void anOwnGameStaysOneThroughTheAnalysisTab() {
        resignAGame();
        tab.rig.app.router().go(View.ANALYSIS.link(NineMensMorris.VARIANT));
        assertEquals(games.finished().get(0).time(), tab.analysis.studied().time());
        assertTrue(tab.pgn().contains("[Black \"Computer (easy)\"]"), tab.pgn());
        tab.analysis.startReview(false);
        tab.answer();
        assertEquals(
                1,
                Json.parse(tab.rig.app.store().export())
                        .object("reviews")
                        .names()
                        .size());
    }

    @Test
    void whereMasterStoodInTheReviewAndItsRecordSayMaster() {
        StudyRig other = new StudyRig(Rig.open("opponent=unbeatable"));
        other.rig.play.setRule(NineMensMorris.FLYING, "off");
        other.rig.tap("d2").answer().play.resign();
        other.study.open(other.rig.play.match(), false);
        assertEquals("master", other.analysis.studied().seats().opponent().id());
        assertTrue(other.pgn().contains("Computer (master)"), other.pgn());
    }

    private List<String> ids() {
        return games.finished().stream().map(MatchSummary::id).toList();
    }

    @Test
    void twoTabsKeepEachOthersGames() {
        StudyRig other = new StudyRig(tab.rig.otherTab("opponent=human"));
        resignAGame();
        other.rig.play.resign();
        assertEquals(2, other.rig.app.matches().finished().size());
    }
}
