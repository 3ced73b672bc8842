package muehle.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The shipped JavaScript under Node. */
public final class NodeEngine {
    private NodeEngine() {}

    /** What the full engine of {@code dist} answers to these lines. */
    public static List<String> answers(List<String> lines) throws IOException, InterruptedException {
        return answers(Project.DIST, "full", lines);
    }

    /** The same for any copy of the site, and its {@code full} or {@code classic} engine. */
    public static List<String> answers(Path site, String bundle, List<String> lines)
            throws IOException, InterruptedException {
        Path input = Files.write(Files.createTempFile("muehle", ".txt"), lines);
        try {
            String host =
                    Project.ROOT.resolve("webapp/src/main/js/node-host.js").toString();
            Process node = new ProcessBuilder("node", host, site.toString(), bundle)
                    .redirectInput(input.toFile())
                    .start();
            List<String> answers = node.inputReader(UTF_8).lines().toList();
            String complaints = new String(node.getErrorStream().readAllBytes(), UTF_8);
            assertEquals(0, node.waitFor(), complaints);
            return answers;
        } finally {
            Files.delete(input);
        }
    }
}
