package muehle.app.games.morris;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import muehle.app.MemoryValues;
import muehle.app.Rig;
import muehle.app.link.Link;
import muehle.app.play.Tally;
import muehle.app.train.LearnRig;
import muehle.engine.full.FullEngine;
import muehle.engine.puzzle.OpeningTraps;
import muehle.engine.rules.InputException;
import muehle.engine.search.Dice;
import muehle.harness.Project;
import org.junit.jupiter.api.Test;

class OpeningExplorerTest {
    private final Rig rig = Rig.open("");
    private final LearnRig files = new LearnRig(new MemoryValues());
    private int passed;
    private final OpeningExplorer explorer = new OpeningExplorer(rig.app, files, new Dice(1), () -> passed++);

    OpeningExplorerTest() {
        rig.engines.minds = out -> FullEngine.lineup(() -> 0, Project::data).protocol(1, out)::accept;
    }

    private void open(String moves) {
        rig.app.router().go(Link.parse("view=openings&moves=" + moves));
        explorer.follow();
        rig.engines.deliverAll();
        files.settle();
    }

    private OpeningTurn choice(String turn) {
        return explorer.choices().stream()
                .filter(choice -> choice.turns().contains(turn))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void anotherGameIsRefusedRatherThanReplaced() {
        rig.app.router().go(Link.parse("game=mangala&view=openings"));
        assertEquals(
                "link.value",
                assertThrows(InputException.class, explorer::follow).key());
    }

    @Test
    void theEmptyBoardHasFourDifferentTurnsAndAllDraw() {
        open("");
        assertEquals(
                List.of(4, 4, 8, 8),
                explorer.choices().stream()
                        .map(turn -> turn.turns().size())
                        .sorted()
                        .toList());
        assertEquals(
                List.of(0, 0, 0, 0),
                explorer.choices().stream().map(OpeningTurn::result).toList());
        assertEquals(4, ((MorrisScene) explorer.scene()).notes().size());
    }

    @Test
    void afterTwoCrossingsTheThirdComesFirstAndAMereThreatDoesNot() {
        open("d2,d6");
        assertEquals(choice("f4"), explorer.choices().get(0));
        assertEquals(choice("d1"), explorer.choices().get(explorer.choices().size() - 1));
        assertEquals("Draws only by the 50-turn limit", Rig.say(choice("d1").describe()));
        assertTrue(Rig.say(choice("f4").plan()).startsWith("A crossing"));
        assertTrue(Rig.say(choice("d1").plan()).startsWith("Threatens a mill"));
        assertEquals(
                "Draws; the opponent goes wrong in " + choice("f4").trap() + "%",
                Rig.say(choice("f4").describe()));
    }

    @Test
    void mirrorImagesHaveTheSameFigures() {
        open("d2,a7,f4");
        int trap = choice("b4").trap();
        open("b4,e5,d2");
        assertTrue(trap >= 0);
        assertEquals(trap, choice("d6").trap());
    }

    @Test
    void theFiguresDoNotHoldWithoutFlying() {
        open("d2,d6&flying=off");
        assertEquals(OpeningTraps.UNKNOWN, choice("f4").trap());
    }

    @Test
    void withoutFiguresAThreatStillCountsForNothing() {
        files.damage = text -> text.substring(0, 500);
        open("d2,d6");
        assertEquals("Draws", Rig.say(choice("d1").describe()));
        assertTrue(explorer.choices().indexOf(choice("f4")) < explorer.choices().indexOf(choice("d1")));
    }

    @Test
    void aPlanNamesWhatTheTurnDoes() {
        open("a7,b4,g1,d3");
        assertEquals(
                "g7 threatens more than one mill at once: d7, g4.",
                Rig.say(choice("g7").plan()));
        open("a7,b4,g1");
        assertTrue(Rig.say(choice("g7").plan()).contains("could have threatened two mills"));
        open("a7,b4,d7");
        assertEquals("g7 blocks a mill.", Rig.say(choice("g7").plan()));
    }

    @Test
    void aDrillWithoutASlipIsCounted() {
        open("d2,d6,f4,b4,d7,d5");
        String sound = explorer.choices().get(0).turn();
        explorer.drill();
        rig.engines.deliverAll();
        explorer.type(sound);
        explorer.follow();
        assertEquals(1, passed);
    }

    @Test
    void theCountOfLosingRepliesIsWhatTheNextPositionShows() {
        open("a7,d6,g1,b4");
        OpeningTurn sharpest = explorer.choices().stream()
                .filter(turn -> turn.losing() > 0)
                .findFirst()
                .orElseThrow();
        explorer.play(sharpest.turn());
        rig.engines.deliverAll();
        assertEquals(
                sharpest.losing(),
                explorer.choices().stream()
                        .filter(turn -> turn.result() < 0)
                        .mapToInt(turn -> turn.turns().size())
                        .sum());
    }

    @Test
    void aMillInTheFirstTurnsIsKnownToo() {
        open("a7,b6,d7,d6");
        assertTrue(choice("g7xb6").replies() > 0);
        open("a7,b6,d7,d6,g7xb6,b6");
        assertEquals(0, choice("f6").replies(), "the tables end after turn seven");
    }

    @Test
    void ownGamesAreFoundUnderEveryMirrorImage() {
        rig.tap("d2").answer().play.resign();
        open("");
        assertEquals(new Tally(0, 0, 1), explorer.played(choice("b4")));
        assertEquals(0, explorer.played(choice("a1")).games());
    }

    @Test
    void theDrillTakesALosingTurnBackAndAnswersASoundOne() {
        open("d2,d6,f4,b4,f2");
        List<OpeningTurn> choices = explorer.choices();
        String losing = choices.get(choices.size() - 1).turn();
        explorer.drill();
        rig.engines.deliverAll();
        assertEquals(List.of(), explorer.choices());
        explorer.type(losing);
        assertEquals(
                losing + " loses against best play. Try another.",
                Rig.say(explorer.scene().sentence()));
        assertEquals(5, explorer.game().length());
        explorer.type(choices.get(0).turn());
        rig.engines.deliverAll();
        rig.scheduler.advance(1000);
        assertEquals("1 turn had to be taken back.", Rig.say(explorer.scene().sentence()));
        assertEquals(0, passed);
    }
}
