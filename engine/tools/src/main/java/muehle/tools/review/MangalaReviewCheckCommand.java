package muehle.tools.review;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.ToIntBiFunction;
import muehle.engine.analysis.Review.Verdict;
import muehle.engine.game.GameEngine;
import muehle.engine.game.State;
import muehle.engine.games.sowing.SowingState;
import muehle.engine.games.sowing.mangala.Mangala;
import muehle.engine.rules.Side;
import muehle.engine.search.Dice;
import muehle.engine.search.Level;
import muehle.engine.search.Limits;
import muehle.tools.arena.Arena;
import muehle.tools.arena.ArenaPlayer;
import muehle.tools.engine.JvmEngine;
import muehle.tools.games.sowing.MangalaSolver;
import muehle.tools.games.sowing.SolverOptions;
import muehle.tools.support.Arguments;
import muehle.tools.support.Tool;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code muehle review-check mangala}. Each level plays itself, since a one-sided game leaves no room for mistakes. */
@Command(name = "mangala", description = "Compare the review's grades of fresh Mangala games with its solver.")
public final class MangalaReviewCheckCommand extends Tool implements Callable<Integer> {
    private static final Limits LIMITS = Limits.ofNodes(20_000);

    @Mixin
    SolverOptions solverOptions = new SolverOptions();

    @Option(names = "--games", paramLabel = "N", description = "How many games of each level (default: 20).")
    int games = 20;

    @Option(names = "--seed", paramLabel = "N", description = "Makes the games (default: 1).")
    int seed = 1;

    @Option(
            names = "--to",
            paramLabel = "N",
            description = "Check turns with at most N stones in the pits; more take long (default: 40).")
    int most = 40;

    @Override
    public Integer call() throws IOException {
        Arguments.requirePositive("--games", games);
        Arguments.requireRange("--to", most, 2, Mangala.VARIANT.stones());
        Dice dice = new Dice(seed);
        GameEngine levels = JvmEngine.levels(Mangala.VARIANT);
        EngineReview engine = new EngineReview();
        Agreement all = new Agreement();
        try (MangalaSolver solver = solverOptions.open()) {
            for (Level level : List.of(Level.EASY, Level.MEDIUM, Level.HARD)) {
                ArenaPlayer player = ArenaPlayer.of(levels.player(level, dice), LIMITS);
                Agreement some = new Agreement();
                for (int i = 0; i < games; i++) {
                    review(Arena.play(Mangala.VARIANT.start(), Side.WHITE, player, player), engine, solver, some);
                }
                out().println(level.id() + ": " + some);
                all.addAll(some);
            }
        }
        out().println("all: " + all);
        return 0;
    }

    /** Goes backwards, so that the solver's proofs of later positions serve the earlier ones. */
    private void review(State game, EngineReview engine, MangalaSolver solver, Agreement agreement) {
        ToIntBiFunction<State, String> resultOf =
                (state, turn) -> solver.result((SowingState) state.play(turn), state.toMove());
        List<Verdict> verdicts = engine.of(game).verdicts();
        for (int turn = game.length() - 1; turn >= 0; turn--) {
            SowingState before = (SowingState) game.upTo(turn);
            if (before.inPlay() <= most) {
                int best = solver.result(before, before.toMove());
                agreement.check(before, game.turns().get(turn), verdicts.get(turn), best, resultOf);
            }
        }
    }
}
