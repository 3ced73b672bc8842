package muehle.tools.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import muehle.engine.rules.Rules;
import muehle.tools.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JudgeTest {
    private static final String HEADER = "phase\tposition\tvalue\tkeeping_turns\n";
    private static final String TAKES = "endgame\tWW............W...BB..B. w 0 0\twin\tg4-g7xb2 g4-g7xd2 g4-g7xd1\n";

    /** Made up: no searching level leaves this mill open. */
    private static final String IGNORES = "placing\tBB.W............W....... w 7 7\tdraw\ta1\n";

    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("set.tsv"), text);
    }

    @Test
    void countsErrorsByPhaseAndWritesThemAsASet() throws IOException {
        Path set = file(HEADER + TAKES + IGNORES);
        Path mistakes = folder.resolve("mistakes.tsv");
        String table = Run.of("judge", "medium", "--positions", set, "--mistakes", mistakes)
                .output()
                .replaceAll(" +", " ");
        assertTrue(table.contains("placing 1 of 1") && table.contains("endgame 0 of 1"), table);
        assertTrue(table.contains("all 1 of 2 50.00%"), table);
        assertEquals(
                CriticalPosition.read(set, Rules.STANDARD).subList(1, 2),
                CriticalPosition.read(mistakes, Rules.STANDARD));
    }

    @Test
    void aSetForOtherRulesIsRefused() throws IOException {
        Run.of("judge", "easy", "--flying", "off", "--positions", file(HEADER + TAKES))
                .assertRefused("needs --flying on --draw-after 50");
    }

    @Test
    void aBadRowIsNamedByItsLine() throws IOException {
        Run.of("judge", "easy", "--positions", file(HEADER + TAKES + IGNORES.replace("a1", "a7")))
                .assertRefused("line 3: the keeping turns are not legal");
        Run.of("judge", "easy", "--positions", file("d2 d6")).assertRefused("has no rows");
    }
}
