package muehle.app.analysis;

import static muehle.app.analysis.StudyRig.THREATENED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import muehle.app.FakeEngines;
import muehle.app.Rig;
import muehle.app.games.morris.Mark;
import muehle.app.games.morris.MorrisScene;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.app.play.Seat;
import muehle.app.play.Seats;
import muehle.engine.analysis.Chances;
import muehle.engine.full.FullEngine;
import muehle.engine.game.TurnValue;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.record.TurnTree;
import muehle.engine.rules.Board;
import muehle.engine.rules.Side;
import muehle.engine.search.Level;
import muehle.harness.Project;
import org.junit.jupiter.api.Test;

class GameReviewTest {
    static StudyRig reviewing(String opponent) {
        Rig rig = Rig.open("");
        StudyRig tab = new StudyRig(rig);
        rig.app
                .router()
                .go(
                        Link.parse("view=analysis&review=1&side=white&moves=c3-c4,g4-g7xc4&opponent=" + opponent
                                + "&position=" + THREATENED.replace(' ', '_')),
                        new Json().put("time", 1.7e12));
        tab.analysis.setActive(true);
        return tab;
    }

    @Test
    void aFirstTurnOfMangalaLosesOnlyInTheVerdicts() {
        StudyRig tab = new StudyRig(Rig.open(""));
        tab.rig.engines.minds = out -> FullEngine.lineup(() -> 0, Project::data).protocol(1, out)::accept;
        String game = "game=mangala&moves=6&side=white&opponent=easy&result=0-1&reason=resigned";
        tab.rig.app.router().go(Link.parse("view=analysis&review=1&" + game), new Json().put("time", 1.7e12));
        tab.analysis.setActive(true);
        GameReview review = tab.answer().analysis.review();
        assertEquals(1, review.decidedAt());
        assertTrue(review.all().stream().noneMatch(Moment::graded));
        assertEquals(List.of(), review.mistakes());
        tab.analysis.showVerdicts(true);
        assertEquals("losing", review.at(1).kind());
        assertTrue(review.moments().stream().noneMatch(Moment::lostGame));
    }

    @Test
    void againstHardTheReviewLeadsToTheTurnThatDecidedAndItsBetterLinePlaysOut() {
        StudyRig tab = reviewing("hard").answer();
        assertEquals("This probably lost the game | Now the opponent wins within two turns.", tab.status());
        tab.analysis.showBetter();
        assertEquals("A better way | This turn blocks a mill. With best play it is probably a draw.", tab.status());
        tab.rig.scheduler.advance(20_000);
        assertEquals(6, tab.analysis.explorer().shown().length());
        assertEquals(1, tab.analysis.moment().turn());
        tab.analysis.returnToGame();
        assertEquals("c3-c4", tab.shown());
    }

    @Test
    void againstEasyItOpensWithThePlayersSlipDrawnOnTheBoardAndKeepsTheVerdictsOneTapAway() {
        StudyRig tab = reviewing("easy").answer();
        assertEquals(
                List.of(1),
                tab.analysis.review().moments().stream().map(Moment::turn).toList());
        assertEquals("This probably lost the game | Now the opponent wins within two turns.", tab.status());
        assertEquals(
                List.of(Set.of("a7", "g7")),
                ((MorrisScene) tab.analysis.scene())
                        .mills().stream()
                                .map(mill -> Set.of(Board.name(mill.from()), Board.name(mill.to())))
                                .toList());
        tab.analysis.showPoint();
        tab.rig.scheduler.advance(20_000);
        assertTrue(tab.status().startsWith("What follows |"), tab.status());
        assertEquals(Side.BLACK, tab.analysis.explorer().shown().result().winner());
        tab.analysis.show(0);
        assertEquals(Map.of(), tab.answer().badges());
        tab.analysis.showVerdicts(true);
        assertTrue(tab.reload().answer().analysis.review().showsVerdicts());
    }

    @Test
    void aMomentDrawsOneIdeaWithoutTheBetterTurnOrTheRingsOfWhatCanMove() {
        MorrisScene scene = (MorrisScene) reviewing("easy").answer().analysis.scene();
        assertEquals(1, scene.mills().size());
        assertEquals(List.of(), scene.arrows());
        assertEquals(
                List.of("??"),
                scene.notes().stream().map(note -> note.badge().label()).toList());
        assertTrue(IntStream.range(0, Board.POINTS).allMatch(point -> scene.markAt(point) == Mark.NONE));
    }

    @Test
    void theTurnThatLostTheGameIsAMomentAlsoWhenTheComputerPlayedIt() {
        StudyRig tab =
                new StudyRig(Rig.open("view=analysis&review=1&side=black&opponent=easy&moves=c3-c4,g4-g7xc4&position="
                        + THREATENED.replace(' ', '_')));
        Moment first = tab.answer().analysis.review().moments().get(0);
        assertEquals(List.of(1, true), List.of(first.turn(), first.lostGame()));
    }

    @Test
    void noTurnDecidedAGameThatIsNotOver() {
        StudyRig tab = new StudyRig(Rig.open("view=analysis&review=1&side=white&opponent=hard&moves=c3-c4&position="
                + THREATENED.replace(' ', '_')));
        assertEquals(0, tab.answer().analysis.review().decidedAt());
        assertEquals("Losing turn | Now the opponent wins within two turns.", tab.status());
    }

    @Test
    void tryingAgainWhileTheReviewRunsKeepsWhatItFinds() {
        StudyRig tab = reviewing("easy");
        FakeEngines.Worker master = tab.rig.engines.newest();
        while (tab.analysis.moment() == null) {
            assertTrue(master.deliver());
        }
        tab.study.tryAgain();
        tab.analysis.setActive(false);
        assertEquals(0, tab.study.mistakes().lostIn(NineMensMorris.VARIANT, "flying"));
        assertEquals(1, tab.answer().study.mistakes().lostIn(NineMensMorris.VARIANT, "flying"));
        assertEquals(THREATENED, tab.rig.position());
    }

    @Test
    void theFirstDraftIsShownWhileTheReviewRuns() {
        StudyRig tab = reviewing("easy");
        while (tab.analysis.review().result() == null) {
            assertTrue(tab.rig.engines.newest().deliver());
        }
        assertFalse(tab.analysis.review().isDone());
        assertEquals("c3-c4", tab.shown());
    }

    @Test
    void aSlowDeviceIsGivenTimeForALongSearch() {
        StudyRig tab = reviewing("easy");
        FakeEngines.Worker master = tab.rig.engines.newest();
        master.deliver();
        tab.rig.scheduler.advance(30_000);
        assertTrue(tab.rig.engines.running.contains(master));
    }

    @Test
    void aStepOfThePlayersStopsALineThatPlaysOut() {
        StudyRig tab = reviewing("hard").answer();
        tab.analysis.showBetter();
        tab.analysis.step(1);
        tab.rig.scheduler.advance(20_000);
        StudyRig reloaded = tab.reload().answer();
        assertEquals(2, reloaded.analysis.explorer().shown().length());
        reloaded.study.tryAgain();
        assertEquals(THREATENED, reloaded.rig.position());
        assertEquals(
                new Seats(Side.WHITE, new Seat(Level.HARD)),
                reloaded.rig.play.match().seats());
    }

    @Test
    void whatIsProvenCarriesAlongTheLineInBothDirections() {
        TurnTree tree = new TurnTree(Rig.GAMES.game(Link.parse("moves=d2,d6,f4,b4")));
        Chances whiteWins = new Chances(1000, 0, true);
        Proofs proofs = new Proofs();
        proofs.learn(tree.at(3), whiteWins);
        assertEquals(
                Arrays.asList(null, whiteWins, whiteWins),
                Arrays.asList(proofs.of(tree.at(1)), proofs.of(tree.at(2)), proofs.of(tree.at(4))));
        List<TurnValue> searched =
                List.of(new TurnValue(List.of("a1"), 600, 0, false), new TurnValue(List.of("f4"), 340, 0, false));
        assertEquals(
                new TurnValue(List.of("f4"), 1000, 0, true),
                proofs.complete(tree.at(2), searched).get(0));
        assertEquals(
                new TurnValue(List.of("a1"), 0, 1000, true),
                proofs.complete(tree.at(3), searched).get(0));
    }
}
