package muehle.release;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import muehle.engine.full.FullEngine;
import muehle.engine.protocol.Protocol;
import muehle.harness.NodeEngine;
import muehle.harness.Project;
import org.junit.jupiter.api.Test;

/**
 * The protocol of release 1.0.0, as a transcript: each command after {@code >}, then the patterns of its answer's lines
 * in their order. A pattern may match several lines, and an answer may gain new kinds of line, but no error.
 */
class ReleasedProtocolIT {
    private static final String TURN = "[a-g][1-7](-[a-g][1-7])?(x[a-g][1-7])?";
    private static final String SEARCH = "info depth \\d+ nodes \\d+ time \\d+ score (cp|mate) -?\\d+ pv( TURN)+";

    private final List<String> commands = new ArrayList<>();
    private final List<List<String>> exchanges = new ArrayList<>();

    ReleasedProtocolIT() throws IOException {
        for (String exchange : Released.text("protocol.txt").substring(2).split("\n> ")) {
            exchanges.add(exchange.replace("SEARCH", SEARCH).lines().toList());
            commands.add(exchange.lines().findFirst().orElseThrow());
            commands.add("isready " + exchanges.size());
        }
    }

    @Test
    void theLibraryKeepsToTheTranscript() {
        List<String> answers = new ArrayList<>();
        Protocol engine =
                FullEngine.create(() -> System.nanoTime() / 1e6, 1, answers::add, () -> Project.data("master.bin.gz"));
        commands.forEach(engine::accept);
        check(answers);
    }

    @Test
    void theShippedJavaScriptKeepsToTheTranscript() throws IOException, InterruptedException {
        check(NodeEngine.answers(commands));
    }

    private void check(List<String> answers) {
        int start = 0;
        for (int number = 1; number <= exchanges.size(); number++) {
            List<String> exchange = exchanges.get(number - 1);
            List<String> patterns = exchange.subList(1, exchange.size());
            int end = answers.indexOf("readyok " + number);
            List<String> matched = answers.subList(start, end).stream()
                    .filter(line -> line.startsWith("error")
                            || patterns.stream().anyMatch(known -> kind(known).equals(kind(line))))
                    .map(line -> patterns.stream()
                            .filter(pattern -> line.matches(pattern.replace("TURN", TURN)))
                            .findFirst()
                            .orElse(line))
                    .distinct()
                    .toList();
            assertEquals(patterns, matched, exchange.get(0));
            start = end + 1;
        }
    }

    private static String kind(String line) {
        return line.replaceFirst("(option name \\w+|(info|id) \\w+|\\w+).*", "$1");
    }
}
