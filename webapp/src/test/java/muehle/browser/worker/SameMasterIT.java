package muehle.browser.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import muehle.engine.full.FullEngine;
import muehle.harness.NodeEngine;
import muehle.harness.Project;
import org.junit.jupiter.api.Test;

/** Master's network, tables and search give the same integers in the compiled JavaScript as on the JVM. */
class SameMasterIT {
    /** The opening table, each part of the network, and the edge of the endgame tables. */
    private static final List<String> POSITIONS = List.of(
            "startpos moves d6 f4 d2 b4 d7",
            "startpos moves d6 f4 d2 b4 d7 d5 g4 d3",
            "startpos moves d6 f4 d2 b4 d7 d5 g4 d3 e4 a4 c4 a1 a7 g7",
            "board WB.BW.B.WWBB.B.W.B.WB.W. w 0 0 3",
            "board W..BW.B.W.BW.B.W.B.WB... w 0 0 44",
            "board WW..B...W.W..B..W..B.W.B b 0 0");

    @Test
    void answersAsTheJvmDoes() throws IOException, InterruptedException {
        List<String> lines =
                new ArrayList<>(List.of("setoption name Level value master", "setoption name Seed value 7"));
        for (String position : POSITIONS) {
            lines.add("position " + position);
            for (String flying : List.of("true", "false")) {
                lines.addAll(List.of("setoption name Flying value " + flying, "go depth 3", "go nodes 10000"));
            }
        }
        List<String> expected = new ArrayList<>();
        lines.forEach(FullEngine.create(() -> 0, 0, expected::add, () -> Project.data(FullEngine.MASTER_FILE))::accept);

        assertEquals(
                4L * POSITIONS.size(),
                expected.stream().filter(line -> line.startsWith("bestmove")).count());
        assertEquals(expected, NodeEngine.timelessAnswers(lines));
    }
}
