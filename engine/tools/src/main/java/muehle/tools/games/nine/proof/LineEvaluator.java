package muehle.tools.games.nine.proof;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muehle.engine.games.nine.network.Forecaster;
import muehle.engine.games.nine.network.Network;
import muehle.engine.games.nine.proof.Book;
import muehle.engine.games.nine.proof.Policy;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Turn;
import muehle.engine.rules.TurnCodes;
import muehle.tools.games.nine.solution.Solution;
import muehle.tools.games.nine.solution.Value;

/** Lists the turns worth trying in a position, and estimates our chance of beating a fallible opponent. */
final class LineEvaluator {
    /**
     * The lowest estimate in a won position, in a draw while placing, and in a draw after it. The second is optimistic,
     * so that the study keeps trying other turns until it has found a good trap.
     */
    private static final double WON = 0.7;

    private static final double PLACING = 0.6;
    private static final double MOVING = 0.1;

    /** What is added where the network is sure of a win, and where the opponent errs in a shallow search. */
    private static final double PRESSURE = 0.4;

    private static final double TRAP = 0.2;

    /** From this distance on, the draw limit is likely to come before the next capture. */
    private static final int TOO_FAR = 44;

    private final int depth;
    private final Referee referee;
    private final Solution solution;
    private final Forecaster forecaster;
    private final Policy policy;
    private final LikelyReplies opponent = new LikelyReplies();

    /** The opponent looks {@code depth} turns ahead, and half as far in a shallow search. */
    LineEvaluator(Referee referee, Network network, int depth) {
        this.depth = depth;
        this.referee = referee;
        solution = referee.solution();
        forecaster = new Forecaster(network);
        policy = new Policy(
                network,
                BookBuilder.EMPTY,
                (own, other, unplaced, turn, kind) -> !referee.isBest(own, other, unplaced, turn));
    }

    boolean isWon(Position position) {
        return solution.value(position) == Value.WIN && solution.distance(position) < TOO_FAR;
    }

    /** The estimate for a canonical position with us to move, before any study. */
    double estimate(Position position) {
        return (isWon(position) ? WON : lowestEstimate(position)) + PRESSURE * winChance(position, true);
    }

    /**
     * Each turn with its estimate. The policy keeps the opening: traps there would multiply the positions of the walk.
     */
    Map<Turn, Double> candidates(Position position) {
        if (solution.value(position) == Value.WIN || LikelyReplies.isOpening(position)) {
            int[] turns = new int[Book.MOST_TURNS];
            policy.turns(position.own(), position.other(), position.unplaced(), turns);
            return Map.of(TurnCodes.decode(turns[0]), estimate(position));
        }
        Map<Turn, Double> estimates = new LinkedHashMap<>();
        referee.turnsToDraws(position)
                .forEach((next, turn) -> estimates.put(
                        turn,
                        lowestEstimate(position)
                                + PRESSURE * winChance(next, false)
                                + TRAP * shallowErrorChance(next)));
        return estimates;
    }

    /** The turns that keep a draw, those first after which the network sees the best chance of a win. */
    List<Turn> drawingTurns(Position position) {
        Map<Turn, Double> chances = new LinkedHashMap<>();
        referee.turnsToDraws(position).forEach((next, turn) -> chances.put(turn, winChance(next, false)));
        return chances.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The chance of each canonical position after the opponent's turn; none if the opponent has lost. */
    Map<Position, Double> replies(Position position) {
        return position.turns(Rules.STANDARD).isEmpty() ? Map.of() : opponent.chances(position, depth);
    }

    private static double lowestEstimate(Position position) {
        return position.isPlacing() ? PLACING : MOVING;
    }

    private double shallowErrorChance(Position position) {
        return opponent.chances(position, depth / 2).entrySet().stream()
                .filter(reply -> isWon(reply.getKey()))
                .mapToDouble(Map.Entry::getValue)
                .sum();
    }

    private double winChance(Position position, boolean ourTurn) {
        int unplaced = position.unplaced();
        forecaster.forecast(position.own(), position.other(), unplaced, unplaced % 2 == 0, true);
        double win = StrictMath.exp(forecaster.win() / (double) Forecaster.ONE);
        double loss = StrictMath.exp(forecaster.loss() / (double) Forecaster.ONE);
        return (ourTurn ? win : loss) / (1 + win + loss);
    }
}
