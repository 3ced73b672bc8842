package muehle.tools.review;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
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
@Command(name = "mangala", description = "The same for Mangala, against its solver.")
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
                    State game = Arena.play(Mangala.VARIANT.start(), Side.WHITE, player, player);
                    List<Verdict> verdicts = engine.of(game).verdicts();
                    for (int turn = game.length() - 1; turn >= 0; turn--) {
                        SowingState before = (SowingState) game.upTo(turn);
                        if (before.inPlay() <= most) {
                            check(solver, before, game.turns().get(turn), verdicts.get(turn), List.of(some, all));
                        }
                    }
                }
                out().println(level.id() + ": " + some);
            }
        }
        out().println("all: " + all);
        return 0;
    }

    private static void check(
            MangalaSolver solver, SowingState before, String played, Verdict verdict, List<Agreement> counts) {
        int best = solver.result(before, before.toMove());
        boolean costly = turnsThatKeep(solver, before, List.of(played), best) == 0;
        counts.forEach(count -> count.add(verdict.grade(), costly));
        if (costly && verdict.grade().isMistake()) {
            int kept = turnsThatKeep(solver, before, verdict.better(), best);
            counts.forEach(count -> count.addLine(kept, verdict.better().size()));
        }
    }

    /** For how many turns of a line the player who begins it has this result. */
    private static int turnsThatKeep(MangalaSolver solver, SowingState start, List<String> line, int result) {
        SowingState game = start;
        for (int kept = 0; kept < line.size(); kept++) {
            game = game.play(line.get(kept));
            if (solver.result(game, start.toMove()) != result) {
                return kept;
            }
        }
        return line.size();
    }
}
