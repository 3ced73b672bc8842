package muehle.app.learn;

import static muehle.app.learn.LearnRig.status;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import muehle.app.MemoryValues;
import muehle.engine.learn.Answer;
import muehle.engine.learn.DataFile;
import muehle.engine.learn.Kind;
import muehle.engine.learn.Puzzle;
import muehle.engine.learn.Task;
import muehle.engine.learn.Verdict;
import muehle.engine.nine.NineMensMorris;
import muehle.engine.rules.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TrainerTest {
    private static final List<Puzzle> PUZZLES = Puzzle.parseAll(LearnRig.file("data/puzzles.txt"));

    private final LearnRig tab = new LearnRig(new MemoryValues());
    private final Trainer trainer = tab.trainer;
    private final Exercise board = trainer.exercise();

    private Task open(Predicate<Task> wanted) {
        Puzzle puzzle = PUZZLES.stream()
                .filter(any -> wanted.test(any.task()))
                .findFirst()
                .orElseThrow();
        trainer.open(puzzle.id());
        tab.settle();
        return puzzle.task();
    }

    private static List<Answer> with(Verdict verdict, Task task) {
        return task == null
                ? List.of()
                : task.answers().stream()
                        .filter(answer -> answer.verdict() == verdict)
                        .toList();
    }

    private void solveDaily(int day) {
        tab.today = day;
        trainer.open(Trainer.DAILY);
        tab.solvePuzzle();
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void eachKindCanBeChosenAndSolved(Kind kind) {
        trainer.choose(kind);
        tab.settle();
        String posed = status(board);
        tab.solvePuzzle();
        assertEquals(kind, trainer.current().kind());
        assertTrue(status(board).startsWith("Well done!"));
        assertFalse((posed + status(board)).contains("puzzle."), posed + status(board));
        assertEquals(1, trainer.count(true));
    }

    @Test
    void eachOfTwoEqualFirstTurnsIsAccepted() {
        Task task = open(any -> with(Verdict.CONTINUES, any).size() == 2);
        board.type(with(Verdict.CONTINUES, task).get(1).turn().toString());
        tab.settle();
        tab.solve(board, with(Verdict.CONTINUES, task).get(1).next());
        assertEquals(1, trainer.count(true));
    }

    @Test
    void aSlowerWinIsAcceptedToo() {
        Task task = open(any -> !with(Verdict.AS_GOOD, any.intended().next()).isEmpty());
        board.type(task.intended().turn().toString());
        tab.settle();
        board.type(with(Verdict.AS_GOOD, task.intended().next()).get(0).turn().toString());
        assertTrue(status(board).contains("That wins too"));
        assertEquals(1, trainer.count(true));
    }

    @Test
    void aWrongTurnIsShownItsRefutationUntilTheNextTap() {
        Task task = open(any -> LearnRig.wrong(any).line().size() == 3);
        tab.failPuzzle();
        Game shown = NineMensMorris.game(board.scene().game());
        assertEquals(LearnRig.wrong(task).line(), shown.turns().subList(1, 4));
        assertTrue(status(board).contains("That loses to " + shown.turns().get(1)));
        board.tap(0);
        assertEquals(0, board.scene().game().length());
        assertTrue(board.input().isOpen());
    }

    @Test
    void aPendingReplyIsNeverPlayedIntoTheNextPuzzle() {
        Task task = open(any -> any.intended().next() != null);
        board.type(task.intended().turn().toString());
        trainer.next();
        Game next = NineMensMorris.game(board.scene().game());
        tab.settle();
        assertEquals(next, NineMensMorris.game(board.scene().game()));
    }

    @Test
    void aFailedOrHintedPuzzleWaitsUntilItIsSolvedUnaided() {
        Task task = open(any -> true);
        board.hint();
        board.hint();
        assertTrue(status(board).endsWith("Play " + task.intended().turn() + "."));
        tab.solvePuzzle();
        assertEquals(List.of(0, 1), List.of(trainer.count(true), trainer.count(false)));
        trainer.next();
        trainer.retryFailed();
        tab.solvePuzzle();
        assertEquals(List.of(1, 0), List.of(trainer.count(true), trainer.count(false)));
    }

    @Test
    void theGradeFollowsTheResultsAndNoPuzzleComesTwice() {
        for (int i = 0; i < 25; i++) {
            trainer.next();
            tab.solvePuzzle();
            assertTrue(i > 0 || trainer.current().grade() == 1);
        }
        assertEquals(25, trainer.count(true));
        assertEquals(Puzzle.HARDEST, trainer.current().grade());
        for (int i = 0; i < 12; i++) {
            trainer.next();
            tab.failPuzzle();
        }
        assertEquals(1, trainer.current().grade());
    }

    @Test
    void theDailyPuzzleIsTheSameForEveryoneAndNewEachDayOfAYear() {
        solveDaily(20_000);
        LearnRig stranger = new LearnRig(new MemoryValues());
        stranger.trainer.open(Trainer.DAILY);
        stranger.settle();
        assertEquals(trainer.current(), stranger.trainer.current());
        Set<Puzzle> year = new HashSet<>();
        for (int day = 0; day < 365; day++) {
            tab.today++;
            trainer.open(Trainer.DAILY);
            year.add(trainer.current());
        }
        assertEquals(365, year.size());
    }

    @Test
    void theStreakCountsEachDayOnceAndEndsWithAMissedDay() {
        solveDaily(20_000);
        solveDaily(20_001);
        solveDaily(20_001);
        assertEquals(2, tab.progress.streak(20_002));
        assertEquals(0, tab.progress.streak(20_003));
        solveDaily(20_003);
        assertEquals(1, tab.progress.streak(20_003));
    }

    @Test
    void progressSurvivesARegeneratedSetAndAnotherTab() {
        LearnRig other = new LearnRig(tab.rig.storage);
        trainer.open(PUZZLES.get(7).id());
        tab.solvePuzzle();
        other.damage = all ->
                DataFile.format(List.of(PUZZLES.get(900).line(), PUZZLES.get(7).line()));
        other.trainer.open(PUZZLES.get(900).id());
        other.solvePuzzle();
        assertEquals(2, other.trainer.count(true));
    }

    @Test
    void missingOrDamagedDataIsToldAndCanBeTriedAgain() {
        tab.offline = true;
        trainer.resume();
        tab.settle();
        assertTrue(status(board).contains("could not be loaded"));
        tab.offline = false;
        tab.damage = text -> text.substring(0, 500);
        trainer.resume();
        tab.settle();
        assertTrue(status(board).contains("is damaged"));
        tab.damage = text -> text;
        trainer.resume();
        tab.settle();
        assertTrue(board.input().isOpen());
    }

    @Test
    void damagedProgressIsSetAside() {
        MemoryValues storage = new MemoryValues();
        storage.values.put("muehle", "{\"version\":1,\"learn\":{\"puzzles\":{\"abc\":\"yes\"}}}");
        LearnRig damaged = new LearnRig(storage);
        assertNotEquals(List.of(), damaged.rig.notices);
        assertEquals(List.of(), damaged.progress.results().names());
    }
}
