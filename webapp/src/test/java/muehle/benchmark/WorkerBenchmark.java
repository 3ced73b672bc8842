package muehle.benchmark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muehle.engine.full.Games;
import muehle.engine.game.GameEngine;
import muehle.engine.game.RuleSet;
import muehle.engine.game.Searcher;
import muehle.engine.game.State;
import muehle.engine.game.Variant;
import muehle.engine.search.Dice;
import muehle.engine.search.Level;
import muehle.engine.search.Limits;
import muehle.harness.BrowserCase;
import muehle.harness.HostedSite;
import muehle.harness.NodeEngine;
import muehle.harness.Project;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The shipped workers in a browser: their speed beside Node's, and their memory. */
class WorkerBenchmark extends BrowserCase {
    private static final List<String> POSITIONS = List.of(
            "board W..B.W.B.W..B.W...B.W.B. w 4 4",
            "board WB.W.BWB.BW.BW..W.BWB... w 0 0",
            "board W.BB.W..B.W.B.W.W.B..W.B b 0 0",
            "board .W..B.W.B.W..B.W..B.W.B. w 0 0");
    private static final int ROUNDS = 2;

    /** Defines {@code ask}, which sends lines to {@code engine} and promises the answers. */
    private static final String ASK = """
            for (const name of ['master', 'sowing', 'unbeatable', 'unbeatable-mangala']) {
              const file = `data/${name}.bin.gz`;
              const keys = Object.keys(muehleSite.pieces).filter(key => key.startsWith(file));
              engine.postMessage({name: file, pieces: keys.map((key, index) => muehleSite.pieces[file + ':' + index])});
            }
            window.ask = lines => new Promise(resolve => {
              const answers = [];
              engine.onmessage = ({data}) => data === 'readyok' ? resolve(answers) : answers.push(data);
              [...lines, 'isready'].forEach(line => engine.postMessage(line));
            });""";

    @ParameterizedTest
    @CsvSource({"classic, hard, go depth 60 nodes 1500000", "full, master, go nodes 400000"})
    @Tag(MAIN)
    void speedBesideNode(String bundle, String level, String go) throws Exception {
        startWorker(bundle, level);
        List<String> lines = searches(level, go);

        Totals browser = Totals.of(tab.run("return ask(arguments[0]);", lines));
        Totals node = Totals.of(NodeEngine.answers(Project.DIST, bundle, lines));

        System.out.printf(
                "%s, %,d nodes: %s %,d a second, Node %,d; ratio %.2f%n",
                level,
                node.nodes(),
                tab.driver().getCapabilities().getBrowserName(),
                browser.speed(),
                node.speed(),
                (double) browser.speed() / node.speed());
        assertEquals(node.nodes(), browser.nodes(), "both search the same tree");
    }

    /** Mangala's slowest turns are those of close endgames, which Hard seldom reaches. */
    @ParameterizedTest
    @CsvSource({"nine-mens-morris, HARD, 10", "mangala, MASTER, 40"})
    void unbeatableAnswersInTime(String id, Level level, int games) {
        startWorker("full", "unbeatable");
        tab.run(
                "return ask(arguments[0]);",
                List.of("setoption name Game value " + id, "setoption name Level value unbeatable"));

        Variant variant = Games.of(id);
        GameEngine engine = variant.engine(() -> 0, Project::data);
        DoubleSummaryStatistics millis = new DoubleSummaryStatistics();
        for (int seed = 0; seed < games; seed++) {
            Searcher opponent = engine.player(level, new Dice(seed));
            State game = RuleSet.usual(variant).start();
            while (!game.result().isOver()) {
                game = game.play(
                        game.toMove().ordinal() == seed % 2
                                ? timedTurn(game, millis)
                                : opponent.choose(game, Limits.ofNodes(20_000), report -> {}));
            }
        }

        System.out.printf(
                "unbeatable in %s, %d turns: %.0f ms on average, at most %.0f%n",
                id, millis.getCount(), millis.getAverage(), millis.getMax());
        assertTrue(millis.getMax() <= 700);
    }

    private String timedTurn(State game, DoubleSummaryStatistics millis) {
        List<Object> answer = tab.run(
                "const start = performance.now();"
                        + " return ask(arguments[0]).then(lines => [lines.pop(), performance.now() - start]);",
                List.of("position startpos moves " + String.join(" ", game.turns()), "go"));
        millis.accept(((Number) answer.get(1)).doubleValue());
        return answer.get(0).toString().substring("bestmove ".length());
    }

    /** DevTools reports only the page's own heap, so here the bundle runs on the thread of an empty page. */
    @ParameterizedTest
    @CsvSource({"classic, hard, 64", "full, master, 128", "full, unbeatable, 128"})
    void memory(String bundle, String level, int limit) {
        load(bundle, level);
        tab.run(
                "const port = {postMessage: data => engine.onmessage({data})}; muehleSite.pieces[arguments[0] + ':0'](port);"
                        + " window.engine = {postMessage: data => port.onmessage({data})};" + ASK,
                bundle);

        double peak = 0;
        for (String line : searches(level, "go")) {
            List<String> answers = tab.run("return ask([arguments[0]]);", line);
            assertTrue(answers.stream().noneMatch(answer -> answer.startsWith("error")), answers::toString);
            Map<String, Object> heap = tab.devTools("Runtime.getHeapUsage", Map.of());
            peak = Math.max(peak, megabytes(heap.get("totalSize")) + megabytes(heap.get("backingStorageSize")));
        }

        System.out.printf("%s: at most %.1f MB of heap and typed arrays, garbage included%n", level, peak);
        assertTrue(peak < limit);
    }

    private void startWorker(String bundle, String level) {
        load(bundle, level);
        tab.run(
                "const source = `(${muehleSite.pieces[arguments[0] + ':0']})(self)`;"
                        + " window.engine = new Worker(URL.createObjectURL(new Blob([source])));" + ASK,
                bundle);
    }

    private void load(String bundle, String level) {
        Stream<String> data =
                bundle.equals("full") ? Stream.of("data-master", "data-sowing", "data-" + level) : Stream.of();
        String scripts = Stream.concat(Stream.of(bundle + "."), data.distinct())
                .flatMap(name -> site.assets(name).stream())
                .map(Path::getFileName)
                .map(file -> "<script src='" + HostedSite.PATH + "assets/" + file + "'></script>")
                .collect(Collectors.joining());
        String page = "<!doctype html><meta charset=utf-8><script>var muehleSite = {pieces: {}};</script>" + scripts;
        tab.driver().get(site.publish("/engine.html", page));
    }

    private static List<String> searches(String level, String go) {
        List<String> lines =
                new ArrayList<>(List.of("setoption name Level value " + level, "setoption name Seed value 1"));
        for (int round = 0; round < ROUNDS; round++) {
            POSITIONS.forEach(position -> lines.addAll(List.of("ucinewgame", "position " + position, go)));
        }
        return lines;
    }

    private static double megabytes(Object bytes) {
        return ((Number) bytes).doubleValue() / 1e6;
    }

    /** The nodes and time that the last report of each search gives, added up. */
    private record Totals(long nodes, long millis) {
        static Totals of(List<String> answers) {
            assertTrue(answers.stream().noneMatch(answer -> answer.startsWith("error")), answers::toString);
            long nodes = 0;
            long millis = 0;
            for (int i = 1; i < answers.size(); i++) {
                List<String> report = List.of(answers.get(i - 1).split(" "));
                if (answers.get(i).startsWith("bestmove") && report.contains("nodes")) {
                    nodes += Long.parseLong(report.get(report.indexOf("nodes") + 1));
                    millis += Long.parseLong(report.get(report.indexOf("time") + 1));
                }
            }
            return new Totals(nodes, millis);
        }

        long speed() {
            return 1000 * nodes / millis;
        }
    }
}
