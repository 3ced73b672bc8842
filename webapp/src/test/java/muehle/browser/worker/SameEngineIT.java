package muehle.browser.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import muehle.engine.protocol.Protocol;
import muehle.harness.NodeEngine;
import muehle.harness.Project;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The compiled JavaScript has the JVM's rules and classic levels, node for node. */
class SameEngineIT {
    private static final List<String> POSITIONS = List.of(
            "startpos",
            "startpos moves d6 f4 d2 b4 d7 d5 g4 d3 e4 a4 c4 a1 a7 g7",
            "board W..BW.B.W.BW.B.W.B.WB... w 0 0 44",
            "board W...B...W.W..B..W..B.W.. b 0 0");

    private static final List<String> QUESTIONS = List.of("go perft 3", "go depth 4", "go nodes 20000");

    private static final List<String> WRONG_LINES = List.of(
            "position",
            "position board",
            "position board WB w 0 0",
            "position startpos moves d2 d6 z9",
            "position startpos moves d",
            "position startpos moves d2-",
            "setoption name Seed value -",
            "setoption name",
            "go perft",
            "go depth");

    @ParameterizedTest
    @ValueSource(strings = {"classic", "full"})
    void answersAsTheJvmDoes(String bundle) throws IOException, InterruptedException {
        List<String> lines = new ArrayList<>(WRONG_LINES);
        lines.add("setoption name Seed value 4000000000");
        for (String level : List.of("easy", "medium", "hard")) {
            lines.add("setoption name Level value " + level);
            for (String position : POSITIONS) {
                lines.add("position " + position);
                for (String flying : List.of("true", "false")) {
                    lines.add("setoption name Flying value " + flying);
                    lines.addAll(QUESTIONS);
                }
            }
        }
        List<String> expected = new ArrayList<>();
        Protocol jvm = Protocol.classic(() -> 0, 0, expected::add);
        lines.forEach(jvm::accept);
        assertEquals(
                expected,
                NodeEngine.answers(Project.DIST, bundle, lines).stream()
                        .map(line -> line.replaceFirst(" time \\d+", " time 0"))
                        .toList());
    }

    @Test
    @Tag("shared")
    void countsEveryRowOfTheReferenceFile() throws IOException, InterruptedException {
        List<String> rows = Files.readAllLines(Path.of(System.getProperty("muehle.shared"), "data", "perft.tsv"));
        List<String> lines = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        for (String row : rows.subList(1, rows.size())) {
            String[] cells = row.split("\t", -1);
            lines.add("setoption name Flying value " + cells[1].equals("on"));
            lines.add("position board " + cells[0]);
            lines.add("go perft " + cells[2]);
            expected.add("perft " + cells[3]);
        }
        assertFalse(expected.isEmpty());
        assertEquals(expected, NodeEngine.answers(Project.DIST, "classic", lines));
    }
}
