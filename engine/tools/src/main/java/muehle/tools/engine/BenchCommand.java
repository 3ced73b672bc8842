package muehle.tools.engine;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import muehle.engine.notation.Words;
import muehle.engine.search.Level;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A fixed set of searches. Their node count is a signature of the search, and must not depend on the platform. */
@Command(name = "bench", description = "Search fixed positions on the JVM and in JavaScript; print nodes and speeds.")
public final class BenchCommand implements Callable<Integer> {
    private static final List<String> POSITIONS = List.of(
            "startpos",
            "startpos moves d2 d6 f4 b4 f2 f6 b6 b2",
            "startpos moves d6 f4 d2 b4 d7 d5 g4 d3 e4 a4 c4 a1 a7 g7",
            "startpos moves d6 f4 d2 b4 d7 d5 g4 d3 e4 a4 c4 a1 a7 g7 d1 e3 c3 f6",
            "board W..BW.B.W.BW.B.W.B.WB... w 0 0",
            "board .W..B..W.B.W.B.W.B..W... b 0 0",
            "board W...B...W.W..B..W..B.W.. b 0 0 10");

    @Spec
    CommandSpec spec;

    @Option(names = "--level", description = "easy, medium, hard or master (default: hard).")
    Level level = Level.HARD;

    @Option(names = "--depth", description = "Turns to look ahead (default: ${DEFAULT-VALUE}).")
    int depth = 8;

    @Option(names = "--rounds", description = "Runs on each platform, in turn; the fastest counts (default: 5).")
    int rounds = 5;

    record Run(long nodes, double millis) {
        Run orFaster(Run other) {
            return other.millis < millis ? other : this;
        }

        double speed() {
            return nodes / millis / 1000;
        }
    }

    @Override
    public Integer call() throws IOException {
        try (Connection jvm = Connection.toJvm();
                Connection javaScript = Connection.toJavaScript()) {
            Run onJvm = run(jvm);
            Run inJavaScript = run(javaScript);
            for (int round = 1; round < rounds; round++) {
                onJvm = onJvm.orFaster(run(jvm));
                inJavaScript = inJavaScript.orFaster(run(javaScript));
            }
            return report(onJvm, inJavaScript);
        }
    }

    Run run(Connection engine) throws IOException {
        engine.send("setoption name Level value " + level.id());
        long nodes = 0;
        double start = JvmEngine.millis();
        for (String position : POSITIONS) {
            engine.send("setoption name Seed value 1");
            engine.send("position " + position);
            engine.send("go depth " + depth);
            List<String> answer = engine.receiveUntil("bestmove");
            List<String> info = Words.split(answer.get(answer.size() - 2));
            nodes += Long.parseLong(info.get(info.indexOf("nodes") + 1));
        }
        return new Run(nodes, JvmEngine.millis() - start);
    }

    private int report(Run onJvm, Run inJavaScript) {
        PrintWriter out = spec.commandLine().getOut();
        String row = "%-10s %10d nodes %7.0f ms %6.2f M nodes/s%n";
        out.printf(Locale.ROOT, row, "JVM", onJvm.nodes(), onJvm.millis(), onJvm.speed());
        out.printf(Locale.ROOT, row, "JavaScript", inJavaScript.nodes(), inJavaScript.millis(), inJavaScript.speed());
        out.printf(
                Locale.ROOT, "JavaScript has %.0f%% of the JVM's speed%n", 100 * inJavaScript.speed() / onJvm.speed());
        if (onJvm.nodes() != inJavaScript.nodes()) {
            spec.commandLine().getErr().println("the node counts differ");
            return 1;
        }
        return 0;
    }
}
