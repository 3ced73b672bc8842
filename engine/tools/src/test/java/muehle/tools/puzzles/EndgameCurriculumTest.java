package muehle.tools.puzzles;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import muehle.engine.puzzle.EndgameFile;
import muehle.engine.puzzle.Puzzle;
import muehle.engine.puzzle.PuzzleId;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.tools.Run;
import muehle.tools.games.nine.solution.Solution;
import muehle.tools.games.nine.solution.Value;
import muehle.tools.puzzles.EndgameClaims.Claim;
import muehle.tools.support.DataFiles;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Checks the shipped course as far as a quick solve reaches; {@code puzzles endgames --check} does the rest. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class EndgameCurriculumTest {
    private static final int STONES = 10;

    private Solution solution;
    private List<Puzzle> course;

    @BeforeAll
    void solve(@TempDir Path folder) throws IOException {
        Run.of("solve", "--tables", folder, "--max-stones", STONES).output();
        solution = Solution.open(folder, Rules.STANDARD);
        course = EndgameFile.parse(Files.readString(DataFiles.SHIPPED.resolve(EndgameFile.NAME)));
    }

    @Test
    void allPositionsButThoseOfSevenAgainstFourHold() {
        int checked = 0;
        for (int place = 0; place < course.size(); place++) {
            Position position = PuzzleId.position(course.get(place).id());
            if (Bits.count(position.white() | position.black()) <= STONES) {
                assertEquals(List.of(), new EndgameCurriculum(solution).faults(course.get(place), place));
                checked++;
            }
        }
        assertEquals(144, checked);
    }

    @Test
    void soDoTheClaims() {
        List<Claim> claims = EndgameClaims.ALL.stream()
                .filter(claim -> claim.own() + claim.other() <= STONES)
                .toList();
        claims.forEach(claim -> assertTrue(claim.allows(claim.percent(solution)), claim.words()));
        assertEquals(25, claims.size());
    }

    @Test
    void whatIsUntrueIsFound() {
        EndgameCurriculum curriculum = new EndgameCurriculum(solution);
        Puzzle win = course.get(0);
        Puzzle forged = new Puzzle(win.game(), win.id(), win.kind(), win.moves() + 1, 0, win.grade(), win.answers());
        assertTrue(curriculum.faults(forged, 0).get(0).contains("wrong answer or figure"));
        assertTrue(curriculum.faults(win, 20).get(0).contains("is no draw"));
        assertTrue(curriculum.faults(win, 40).get(0).contains("another drill"));

        Claim allWin = new Claim("", 3, 3, Value.DRAW, tried -> true, Value.WIN, 1, 100);
        Claim aboutNothing = new Claim("", 3, 3, Value.DRAW, tried -> false, Value.WIN, 0, 100);
        assertFalse(allWin.allows(allWin.percent(solution)) || aboutNothing.allows(aboutNothing.percent(solution)));
    }
}
