package muehle.benchmark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.engine.nine.NineMensMorris;
import muehle.engine.notation.PositionText;
import muehle.engine.notation.TurnText;
import muehle.engine.rules.Game;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Turn;
import muehle.engine.search.Dice;
import muehle.harness.BrowserCase;
import muehle.harness.Hosting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page's CPU time with 200 past games and a game of 60 turns, and with ten times both. */
class GrowthBenchmark extends BrowserCase {
    private static final int RUNS = 3;
    private static final List<String> STEPS = List.of("start-up", "import of the data", "import of the record");

    @Test
    void tenTimesTheDataTakesAtMostTenTimesAsLong(@TempDir Path folder) throws IOException {
        tab.devTools("Performance.enable", Map.of("timeDomain", "threadTicks"));
        double[] usual = leastMillis(folder, 200, longGame(60));
        double[] tenfold = leastMillis(folder, 2000, longGame(600));
        for (int step = 0; step < STEPS.size(); step++) {
            System.out.printf("%s: %.0f ms, and %.0f ms tenfold%n", STEPS.get(step), usual[step], tenfold[step]);
            assertTrue(tenfold[step] <= 10 * usual[step], STEPS.get(step));
        }
    }

    private double[] leastMillis(Path folder, int pastGames, Game game) throws IOException {
        Path data = Files.writeString(folder.resolve("data.json"), data(pastGames, game));
        Path record = Files.writeString(
                folder.resolve("game.txt"), "[DrawAfter \"100\"]\n" + TurnText.join(game.turns(), " "));
        double[] least = {Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE};
        for (int run = 0; run < RUNS; run++) {
            tab.open(Hosting.SUB_PATH, "");
            least[1] = Math.min(least[1], millis(() -> {
                choose("settings", data);
                tab.act("confirm");
            }));
            tab.reload();
            // The counters begin anew with each document.
            least[0] = Math.min(least[0], scriptMillis());
            assertEquals(PositionText.format(game.position()), tab.position());
            least[2] = Math.min(least[2], millis(() -> {
                choose("import", record);
                tab.await("!document.querySelector('dialog')");
            }));
        }
        return least;
    }

    private void choose(String screen, Path file) {
        tab.click("[data-nav=more]");
        tab.click("dialog [data-nav=" + screen + "]");
        tab.findAll("input[type=file]").get(0).sendKeys(file.toString());
    }

    private double millis(Runnable step) {
        double before = scriptMillis();
        step.run();
        return scriptMillis() - before;
    }

    private double scriptMillis() {
        Object metrics = Objects.requireNonNull(
                tab.devTools("Performance.getMetrics", Map.of()).get("metrics"));
        return ((List<?>) metrics)
                .stream()
                        .map(metric -> (Map<?, ?>) metric)
                        .filter(metric -> "ScriptDuration".equals(metric.get("name")))
                        .mapToDouble(
                                metric -> 1000 * ((Number) Objects.requireNonNull(metric.get("value"))).doubleValue())
                        .sum();
    }

    private static String data(int pastGames, Game game) {
        List<Json> past = new ArrayList<>();
        for (int number = 0; number < pastGames; number++) {
            past.add(new Json()
                    .put("id", "game" + number)
                    .put("time", 1.7e12 - number)
                    .put("opponent", "easy")
                    .put("side", "white")
                    .put("result", "1-0")
                    .put("start", "flying=on&draw=50")
                    .put("turns", "abcdefghijklmnopqrstuvwx".repeat(4))
                    .put("length", 60));
        }
        String link = Link.to(NineMensMorris.state(game))
                .with("opponent", "human")
                .with("side", "white")
                .toString();
        return new Json()
                .put("version", 1)
                .put("game", new Json().put("id", "long").put("link", link))
                .put("games", new Json().put("list", past))
                .toString();
    }

    /** Random turns that capture only when the draw limit is near; a dead end is backed out of. */
    private static Game longGame(int length) {
        Dice dice = new Dice(1);
        Game game = Game.start(new Rules(true, 100));
        while (game.length() < length) {
            boolean pressed = game.position().quiet() > 70;
            List<Turn> turns = game.legalTurns().stream()
                    .filter(turn -> turn.isCapture() == pressed)
                    .toList();
            List<Turn> choices = turns.isEmpty() ? game.legalTurns() : turns;
            game = game.play(choices.get(dice.below(choices.size())));
            game = game.outcome().isOver() ? game.upTo(game.length() - 1 - dice.below(40)) : game;
        }
        return game;
    }
}
