package muehle.tools.study;

import java.io.PrintWriter;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import muehle.engine.analysis.Review;
import muehle.engine.classic.ClassicLevels;
import muehle.engine.nine.NineMensMorris;
import muehle.engine.rules.Game;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Turn;
import muehle.engine.search.Dice;
import muehle.engine.search.Limits;
import muehle.engine.search.Player;
import muehle.tools.solution.TablesOptions;
import muehle.tools.solution.Value;
import muehle.tools.truth.Oracle;
import muehle.tools.truth.PlausibleGames;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code muehle review-check}. */
@Command(name = "review-check", description = "Hold the review's grades of fresh games against the solution.")
public final class ReviewCheckCommand implements Callable<Integer> {
    /** Hard is limited by nodes rather than time, so that a seed gives the same games everywhere. */
    private static final Limits THOUGHT = Limits.ofNodes(100_000);

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Mixin
    TablesOptions tables = new TablesOptions();

    @Option(names = "--games", paramLabel = "N", description = "How many games of each kind (default: 20).")
    int games = 20;

    @Option(names = "--seed", paramLabel = "N", description = "Makes the games (default: 1).")
    int seed = 1;

    @Override
    public Integer call() {
        if (games < 1) {
            throw new IllegalArgumentException("--games must be at least 1, not " + games);
        }
        Oracle oracle = new Oracle(tables.open());
        EngineReview engine = new EngineReview();
        PrintWriter out = spec.commandLine().getOut();
        Agreement all = new Agreement();
        sources(oracle).forEach((kind, source) -> {
            Agreement some = new Agreement();
            for (int i = 0; i < games; i++) {
                Game game = source.get();
                Review review = engine.of(NineMensMorris.state(game));
                List<Turn> turns = game.turns();
                for (int turn = 0; turn < turns.size(); turn++) {
                    boolean costly = throwsValueAway(oracle, game.upTo(turn), turns.get(turn));
                    some.add(review.verdicts().get(turn).grade(), costly);
                    all.add(review.verdicts().get(turn).grade(), costly);
                }
            }
            out.println(kind + ": " + some);
        });
        out.println("all: " + all);
        return 0;
    }

    private Map<String, Supplier<Game>> sources(Oracle oracle) {
        Dice dice = new Dice(seed);
        Player easy = ClassicLevels.easy(dice);
        Player medium = ClassicLevels.medium(() -> 0, dice);
        Player hard = ClassicLevels.hard(() -> 0, dice);
        Map<String, Supplier<Game>> sources = new LinkedHashMap<>();
        sources.put("Easy against Medium", () -> play(oracle.rules(), List.of(easy, medium), dice.below(2)));
        sources.put("Medium against Hard", () -> play(oracle.rules(), List.of(medium, hard), dice.below(2)));
        sources.put("plausible games", new PlausibleGames(oracle, dice.next())::nextGame);
        return sources;
    }

    private static Game play(Rules rules, List<Player> players, int first) {
        Game game = Game.start(rules);
        while (!game.outcome().isOver()) {
            game = game.play(players.get((first + game.length()) % 2).choose(game, THOUGHT, report -> {}));
        }
        return game;
    }

    private static boolean throwsValueAway(Oracle oracle, Game before, Turn played) {
        Value best = before.legalTurns().stream()
                .map(turn -> oracle.valueOf(before, turn))
                .max(Comparator.naturalOrder())
                .orElseThrow();
        return oracle.valueOf(before, played) != best;
    }
}
