package muehle.tools.games.nine.proof;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.Function;
import muehle.engine.full.FullEngine;
import muehle.engine.games.nine.proof.Book;
import muehle.engine.games.nine.proof.ProofData;
import muehle.engine.games.nine.proof.Repertoire;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;
import muehle.engine.rules.TurnCodes;
import muehle.engine.search.Dice;
import muehle.tools.arena.Arena;
import muehle.tools.games.nine.solution.Solution;
import muehle.tools.support.Arguments;
import muehle.tools.support.DataFiles;
import muehle.tools.support.Tool;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ./muehle variety}: how often opponents who keep the draw and never vary get the same game. */
@Command(name = "variety", description = "Measures how much Unbeatable varies against opponents who never do.")
public final class VarietyCommand extends Tool implements Callable<Integer> {
    /** With more stones in hand, the forcing opponents would all play the same opening. */
    private static final int FORCING_HAND = 6;

    @Mixin
    ProofTables tables = new ProofTables();

    @Option(names = "--opponents", paramLabel = "N", description = "How many of each kind (default: 1000).")
    int opponents = 1000;

    @Override
    public Integer call() throws IOException {
        Arguments.requirePositive("--opponents", opponents);
        Solution solution = tables.solution();
        byte[] data = DataFiles.readGzip(DataFiles.SHIPPED.resolve(FullEngine.PROOF_FILE));
        EndsOfPlacing ends = new EndsOfPlacing(new Repertoire(ProofData.read(data, ProofFile.weights())));
        out().println("Opponents by the most strategies that end in one position, from 1 to " + Book.STRATEGIES);
        measure("random", ends, (ours, seed) -> sound(solution, game -> atRandom(game, seed)));
        measure("favourite points", ends, (ours, seed) -> sound(solution, game -> byPoints(seed)));
        measure(
                "forcing",
                ends,
                (ours, seed) -> sound(solution, game -> forcing(solution, game).thenComparing(atRandom(game, seed))));
        measure("replaying", ends, (ours, seed) -> {
            List<Turn> earlier = ends.play(
                            ours, seed / 2 % Book.STRATEGIES, sound(solution, game -> atRandom(game, seed)))
                    .turns();
            return sound(solution, game -> replaying(earlier, game).thenComparing(atRandom(game, seed)));
        });
        Referee referee = new Referee(solution);
        int most = ends.mostInOneLine(Position.START, Book.ALL_STRATEGIES, referee::drawsAfter, 0);
        for (Position first : referee.drawsAfter(Position.START)) {
            most = ends.mostInOneLine(first, Book.ALL_STRATEGIES, referee::drawsAfter, most);
        }
        out().println("The most strategies that keep to any one drawn line: " + most);
        return 0;
    }

    private void measure(String kind, EndsOfPlacing ends, BiFunction<Side, Integer, Function<Game, Turn>> opponent) {
        int[] counts = new int[Book.STRATEGIES];
        for (int seed = 0; seed < opponents; seed++) {
            Side ours = Arena.colourIn(seed);
            counts[ends.mostAlike(ours, opponent.apply(ours, seed)) - 1]++;
        }
        out().println(kind + ": " + Arrays.toString(counts));
    }

    /** Plays the first turn in its order that keeps the draw. */
    private static Function<Game, Turn> sound(Solution solution, Function<Game, Comparator<Turn>> order) {
        return game -> Collections.min(solution.keepingTurns(game.position()), order.apply(game));
    }

    private static Comparator<Turn> atRandom(Game game, int seed) {
        return byPoints(Dice.mix(
                Dice.mix(seed + game.position().white()) + game.position().black()));
    }

    private static Comparator<Turn> byPoints(int seed) {
        return Comparator.comparingInt(turn -> Dice.mix(Dice.mix(seed) + TurnCodes.encode(turn)));
    }

    /** Leaves as few drawing turns as it can. */
    private static Comparator<Turn> forcing(Solution solution, Game game) {
        Position position = game.position();
        return Comparator.comparingInt(turn -> position.inHand(position.side()) > FORCING_HAND
                ? 0
                : solution.keepingTurns(position.after(turn)).size());
    }

    /** Prefers the turn that it made at this point of an earlier draw, and then the other turns of that game. */
    private static Comparator<Turn> replaying(List<Turn> earlier, Game game) {
        return Comparator.comparingInt(turn -> turn.equals(earlier.get(game.length()))
                ? 0
                : earlier.contains(turn) && earlier.indexOf(turn) % 2 == game.length() % 2 ? 1 : 2);
    }
}
