package muehle.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The shipped JavaScript under Node. */
public final class NodeEngine {
    private NodeEngine() {}

    /** What {@code dist} answers, as under {@code ./muehle engine --js}, to these lines. */
    public static List<String> answers(List<String> lines) throws IOException, InterruptedException {
        return answers(lines, Project.DIST.toString());
    }

    /** The same as if the clock stood still, to compare with an engine on the JVM whose clock does. */
    public static List<String> timelessAnswers(List<String> lines) throws IOException, InterruptedException {
        return answers(lines).stream()
                .map(line -> line.replaceFirst(" time \\d+", " time 0"))
                .toList();
    }

    /** The same for any copy of the site, and one of its bundles. */
    public static List<String> answers(Path site, String bundle, List<String> lines)
            throws IOException, InterruptedException {
        return answers(lines, site.toString(), bundle);
    }

    /** Starts the host, for a dialogue. */
    public static ProcessBuilder host(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                "node", Project.ROOT.resolve("webapp/src/main/js/node-host.js").toString()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command);
    }

    private static List<String> answers(List<String> lines, String... arguments)
            throws IOException, InterruptedException {
        Path input = Files.write(Files.createTempFile("muehle", ".txt"), lines);
        try {
            Process node = host(arguments).redirectInput(input.toFile()).start();
            List<String> answers = node.inputReader(UTF_8).lines().toList();
            String complaints = new String(node.getErrorStream().readAllBytes(), UTF_8);
            assertEquals(0, node.waitFor(), complaints);
            return answers;
        } finally {
            Files.delete(input);
        }
    }
}
