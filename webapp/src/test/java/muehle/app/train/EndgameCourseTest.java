package muehle.app.train;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import muehle.app.MemoryValues;
import muehle.app.Rig;
import muehle.app.link.Link;
import muehle.app.port.Engines;
import muehle.app.text.Phrase;
import muehle.engine.analysis.Chances;
import muehle.engine.full.FullEngine;
import muehle.engine.game.Analyser;
import muehle.engine.game.State;
import muehle.engine.game.TurnValue;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.puzzle.EndgameFile;
import muehle.engine.puzzle.Kind;
import muehle.engine.puzzle.Puzzle;
import muehle.engine.puzzle.Task;
import muehle.engine.rules.InputException;
import muehle.engine.search.Limits;
import muehle.harness.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EndgameCourseTest {
    private static final Analyser MASTER =
            NineMensMorris.VARIANT.engine(() -> 0, Project::data).analyser();
    private static final List<Puzzle> POSITIONS = EndgameFile.parse(LearnRig.file("data/" + EndgameFile.NAME));

    private final LearnRig tab = new LearnRig(new MemoryValues());
    private final Rig rig = tab.rig;
    private final EndgameCourse course = course();
    private final Playout playout = course.playout();

    EndgameCourseTest() {
        rig.engines.minds = out -> {
            var protocol = FullEngine.lineup(() -> 0, Project::data).protocol(1, out);
            // The clock stands still, so a search needs another limit.
            return line -> protocol.accept(line.equals("go") ? "go nodes 20000" : line);
        };
    }

    private EndgameCourse course() {
        return new EndgameCourse(
                rig.app, tab.progress, tab, () -> tab.today, notice -> rig.notices.add(Rig.say(notice)), () -> {});
    }

    private void open(String id) {
        rig.app.router().go(EndgameCourse.address(id));
        course.follow();
        tab.settle();
        rig.engines.deliverAll();
    }

    private void play(String turn) {
        playout.type(turn);
        for (int step = 0; step < 2; step++) {
            rig.engines.deliverAll();
            rig.scheduler.advance(1000);
        }
    }

    private String status() {
        return Rig.say(playout.scene().headline()) + " | "
                + Rig.say(playout.scene().sentence());
    }

    private static List<TurnValue> values(State game) {
        return MASTER.assess(game, Limits.ofNodes(20_000));
    }

    private String best() {
        return values(playout.game()).get(0).turn();
    }

    @Test
    void mastersTablesAgreeWithEveryAnswerThatTheyCover() {
        int covered = 0;
        for (Puzzle puzzle : POSITIONS) {
            Task task = puzzle.task();
            if (task.game().position().substring(0, 24).replace(".", "").length() <= 8) {
                int goal = puzzle.kind() == Kind.WIN ? 1 : 0;
                List<TurnValue> values = values(task.game());
                for (TurnValue value : values) {
                    assertTrue(value.proven());
                    assertEquals(
                            Chances.of(value).likeliest() == goal,
                            task.answerTo(value.turn()).verdict().isRight(),
                            puzzle.id() + " " + value.turn());
                }
                assertEquals(
                        puzzle.moves(), goal == 0 ? 0 : values.get(0).distance().turns(), puzzle.id());
                covered++;
            }
        }
        assertEquals(89, covered);
    }

    @Test
    void theLongestWinOfThreeAgainstThreeCountsDownAgainstTheLongestDefence() {
        open(POSITIONS.get(19).id());
        assertEquals(
                "Computer · Perfect",
                Rig.say(playout.scene().name(playout.game().toMove().opponent())));
        for (int left = POSITIONS.get(19).moves(); left > 0; left--) {
            assertEquals(
                    "Three against three · 20\u00a0of\u00a020 | Play to win. Turns to the win: " + left + ".",
                    status());
            play(best());
        }
        assertTrue(playout.isSolved());
        assertEquals(true, course.result(19));
        assertTrue(tab.progress.hasFinishedEndgameOn(tab.today));
    }

    @Test
    void aTurnThatThrowsTheWinAwayIsNamedAndTakenBack() {
        open(POSITIONS.get(5).id());
        play(best());
        State before = playout.game();
        List<TurnValue> values = values(before);
        String losing = values.get(values.size() - 1).turn();
        play(losing);
        assertTrue(status().endsWith(losing + " loses against best play. Try another."), status());
        assertEquals(before, playout.game());
        while (playout.isRunning()) {
            play(best());
        }
        assertEquals(false, course.result(5));
    }

    @Test
    void withoutTablesMasterIsNamedAndTheFirstTurnIsStillJudged() {
        open("7v4-win");
        Puzzle puzzle = course.at(course.place());
        assertFalse(playout.hasTables());
        assertEquals(
                "Computer · Master",
                Rig.say(playout.scene().name(playout.game().toMove().opponent())));
        assertTrue(status().endsWith("capture or blockade: " + puzzle.moves() + "."), status());
        String wrong = LearnRig.wrong(puzzle.task()).turn();
        play(wrong);
        assertTrue(status().endsWith(wrong + " lets the win go. Try another."), status());
    }

    @Test
    void aDefenceIsPlayedToTheDraw() {
        open("4v3-hold");
        assertTrue(status().endsWith("Hold the draw. Turns left if no stone is taken: 25."), status());
        while (playout.isRunning()) {
            play(best());
        }
        assertTrue(playout.game().result().isDraw() && playout.isSolved());
        course.next();
        assertEquals(61, course.place());
        open("4v3-hold");
        assertEquals(61, course.place());
    }

    @Test
    void aWinThatRunsIntoARepetitionIsNotSolved() {
        open(POSITIONS.get(0).id());
        State game = playout.game();
        List<String> turns = new ArrayList<>();
        String there = game.legalTurns().get(0);
        String reply = game.play(there).legalTurns().stream()
                .filter(turn -> !turn.contains("x"))
                .findFirst()
                .orElseThrow();
        for (int round = 0; round < 2; round++) {
            turns.addAll(List.of(there, reply, reversed(there), reversed(reply)));
        }
        playout.pose(POSITIONS.get(0), Phrase.NONE, turns, false);
        assertEquals("Draw | The same position came up three times. Try it again.", status());
        assertNull(course.result(0));
        course.back();
        assertEquals(0, playout.game().length());
    }

    private static String reversed(String turn) {
        return turn.substring(3) + "-" + turn.substring(0, 2);
    }

    @Test
    void watchingPlaysToTheEndButSolvesNothing() {
        open(POSITIONS.get(3).id());
        playout.watch();
        for (int step = 0; step < 10; step++) {
            rig.engines.deliverAll();
            rig.scheduler.advance(1000);
        }
        assertEquals(5, playout.game().length());
        assertTrue(playout.game().result().isOver());
        assertNull(course.result(3));
    }

    @Test
    void aReloadGoesOnAndRemembersTheHelp() {
        open(POSITIONS.get(10).id());
        playout.hint();
        String hinted = POSITIONS.get(10).task().intended().turn();
        assertTrue(status().endsWith("Play " + hinted + "."));
        play(hinted);
        course.close();
        EndgameCourse reloaded = course();
        reloaded.follow();
        tab.settle();
        assertEquals(playout.game().turns(), reloaded.playout().game().turns());
        assertTrue(reloaded.playout().wasHelped());
        reloaded.back();
        assertEquals(0, reloaded.playout().game().length());
    }

    @Test
    void aTurnWaitsForAnEngineThatFailsAndIsAskedAgain() {
        rig.app.router().go(EndgameCourse.address(""));
        course.follow();
        tab.settle();
        playout.type(best());
        rig.engines.newest().fail(Engines.Failure.MISSING);
        assertTrue(playout.isStalled() && status().contains("could not be loaded"), status());
        course.back();
        play(best());
        assertEquals(2, playout.game().length());
    }

    @ParameterizedTest
    @ValueSource(strings = {"nonsense", "3v3", "0", "<b>"})
    void anUnknownIdIsSaidAndTheFirstOpenPositionPosed(String id) {
        open(id);
        assertEquals(1, rig.notices.size());
        assertEquals(POSITIONS.get(0).id(), rig.app.router().address().get("endgame"));
    }

    @Test
    void anotherGameIsRefusedAndDamagedDataIsSaid() {
        rig.app.router().go(Link.parse("game=mangala&view=endgames"));
        assertThrows(InputException.class, course::follow);
        tab.damage = text -> text.substring(0, 500);
        open("");
        assertTrue(status().startsWith("Not available"), status());
        tab.damage = text -> text;
        course.back();
        tab.settle();
        assertTrue(playout.isRunning());
    }

    @Test
    void everyDrillHasItsTextsAndFourPositionsOfEachGrade() {
        for (int place = 0; place < EndgameFile.SIZE; place++) {
            assertEquals(1 + place % 20 / 4, POSITIONS.get(place).grade());
            assertTrue(
                    Rig.say(Phrase.of("endgames." + EndgameFile.drill(place))).length() > 100);
        }
        assertEquals(
                EndgameFile.SIZE, POSITIONS.stream().map(Puzzle::id).distinct().count());
    }
}
