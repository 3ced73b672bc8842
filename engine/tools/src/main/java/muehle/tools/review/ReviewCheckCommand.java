package muehle.tools.review;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.ToIntBiFunction;
import java.util.stream.Stream;
import muehle.engine.analysis.Review.Verdict;
import muehle.engine.game.GameEngine;
import muehle.engine.game.State;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.notation.TurnText;
import muehle.engine.rules.Game;
import muehle.engine.search.Dice;
import muehle.engine.search.Level;
import muehle.engine.search.Limits;
import muehle.tools.arena.Arena;
import muehle.tools.arena.ArenaPlayer;
import muehle.tools.engine.JvmEngine;
import muehle.tools.games.nine.solution.PlausibleGames;
import muehle.tools.games.nine.solution.Repetitions;
import muehle.tools.games.nine.solution.Solution;
import muehle.tools.games.nine.solution.TablesOptions;
import muehle.tools.games.nine.solution.Value;
import muehle.tools.support.Arguments;
import muehle.tools.support.Tool;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code muehle review-check}. */
@Command(name = "review-check", description = "Compare the review's grades of fresh games with the solution.")
public final class ReviewCheckCommand extends Tool implements Callable<Integer> {
    /** Nodes rather than time, so that a seed gives the same games everywhere. */
    private static final int NODES = 100_000;

    /** Master is strong enough with these few nodes, and much slower than Hard with many. */
    private static final int MASTER_NODES = 10_000;

    @Mixin
    TablesOptions tables = new TablesOptions();

    @Option(names = "--games", paramLabel = "N", description = "How many games of each kind (default: 20).")
    int games = 20;

    @Option(names = "--seed", paramLabel = "N", description = "Makes the games (default: 1).")
    int seed = 1;

    private final Agreement all = new Agreement();

    @Override
    public Integer call() throws IOException {
        Arguments.requirePositive("--games", games);
        Solution solution = tables.open();
        Dice dice = new Dice(seed);
        GameEngine levels = JvmEngine.levels(NineMensMorris.VARIANT);
        List<Level> order = List.of(Level.values());
        List<ArenaPlayer> players = order.stream()
                .map(level -> ArenaPlayer.of(
                        levels.player(level, dice), Limits.ofNodes(level == Level.MASTER ? MASTER_NODES : NODES)))
                .toList();
        PlausibleGames plausible = new PlausibleGames(solution, dice.next());
        State start = NineMensMorris.state(Game.start(solution.rules()));
        for (int level = 1; level < order.size(); level++) {
            List<State> played = new ArrayList<>();
            for (int i = 0; i < games; i++) {
                played.add(Arena.play(start, Arena.colourIn(i), players.get(level - 1), players.get(level)));
            }
            review(order.get(level - 1).id() + " against " + order.get(level).id(), played, solution);
        }
        review(
                "plausible games",
                Stream.generate(plausible::nextGame)
                        .limit(games)
                        .map(NineMensMorris::state)
                        .toList(),
                solution);
        out().println("all: " + all);
        return 0;
    }

    private void review(String kind, List<State> played, Solution solution) {
        EngineReview engine = new EngineReview();
        Agreement some = new Agreement();
        ToIntBiFunction<State, String> resultOf = (state, turn) ->
                Integer.signum(Repetitions.valueOf(solution, NineMensMorris.game(state), TurnText.parse(turn))
                        .compareTo(Value.DRAW));
        for (State game : played) {
            List<Verdict> verdicts = engine.of(game).verdicts();
            for (int turn = 0; turn < game.length(); turn++) {
                State before = game.upTo(turn);
                int best = before.legalTurns().stream()
                        .mapToInt(legal -> resultOf.applyAsInt(before, legal))
                        .max()
                        .orElseThrow();
                some.check(before, game.turns().get(turn), verdicts.get(turn), best, resultOf);
            }
        }
        out().println(kind + ": " + some);
        all.addAll(some);
    }
}
