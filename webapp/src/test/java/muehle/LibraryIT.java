package muehle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import muehle.engine.record.RecordReader;
import muehle.harness.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples of docs/developers/library.md as an outsider would: with only a JDK and the engine's jar. */
class LibraryIT {
    @TempDir
    private Path folder;

    @Test
    void theTenLineProgramPrintsAFinishedGame() throws Exception {
        String program = examples().get(0);

        String output = run(program);

        assertTrue(program.lines().count() <= 10);
        assertTrue(RecordReader.read(output).get(0).open().game().outcome().isOver(), output);
    }

    @Test
    void theMasterExamplePrintsATurn() throws Exception {
        String output = run("import java.io.*; import java.util.zip.*;"
                + " import muehle.engine.full.*; import muehle.engine.protocol.*;"
                + " class Demo { public static void main(String[] arguments) throws IOException {"
                + examples().get(1) + "} }");

        assertTrue(output.contains("bestmove ") && !output.contains("error"), output);
    }

    private static List<String> examples() throws IOException {
        return Pattern.compile("```java\\R(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Project.ROOT.resolve("docs/developers/library.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private String run(String program) throws IOException, InterruptedException {
        Path source = Files.writeString(folder.resolve("Demo.java"), program);
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(java, "-cp", "engine/target/muehle-engine-1.0.0.jar", source.toString())
                .directory(Project.ROOT.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, process.waitFor(), output);
        return output;
    }
}
