package muehle.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import muehle.harness.Project;

/** Runs Jazzer on one target after another, each in a JVM of its own. */
public final class Fuzz {
    private static final int HANG_SECONDS = 20;

    private Fuzz() {}

    /** Takes the seconds for each target, and the targets' names joined by commas, or {@code all}. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        int seconds = Integer.parseInt(arguments[0]);
        List<Target> targets = arguments[1].equals("all")
                ? Target.all()
                : List.of(arguments[1].split(",")).stream().map(Target::named).toList();
        List<Target> failed = new ArrayList<>();
        for (Target target : targets) {
            if (!survives(target, seconds)) {
                failed.add(target);
            }
        }
        System.exit(failed.isEmpty() ? 0 : 1);
    }

    private static boolean survives(Target target, int seconds) throws IOException, InterruptedException {
        Path folder = Project.TARGET.resolve("fuzz").resolve(target.name());
        Path corpus = Files.createDirectories(folder.resolve("corpus"));
        List<byte[]> seeds = target.seeds().get();
        for (int index = 0; index < seeds.size(); index++) {
            Files.write(corpus.resolve("seed-" + index), seeds.get(index));
        }
        Path log = folder.resolve("log.txt");
        Process jazzer = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+UseSerialGC",
                        "-Xmx1g",
                        "-Dmuehle.root=" + Project.ROOT,
                        "-Dfuzz.target=" + target.name(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        "com.code_intelligence.jazzer.Jazzer",
                        "--target_class=" + Entry.class.getName(),
                        "--instrumentation_includes=muehle.engine.**:muehle.app.**",
                        "--reproducer_path=" + folder,
                        "-artifact_prefix=" + Files.createDirectories(target.findings()) + "/",
                        "-max_total_time=" + seconds,
                        "-timeout=" + HANG_SECONDS,
                        corpus.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        boolean survived = jazzer.waitFor() == 0;
        List<String> lines = new String(Files.readAllBytes(log), UTF_8).lines().toList();
        System.out.println(target + ": " + (survived ? lines.get(lines.size() - 1) : "FAILED, see " + log));
        return survived;
    }

    /** What Jazzer calls. */
    public static final class Entry {
        private static final Target TARGET = Target.named(System.getProperty("fuzz.target"));

        private Entry() {}

        /** Loading and instrumenting the classes is slow, and would count as a hang of the first input. */
        public static void fuzzerInitialize() {
            TARGET.seeds().get().forEach(TARGET.check());
        }

        public static void fuzzerTestOneInput(byte[] input) {
            TARGET.check().accept(input);
        }
    }
}
