package muehle.tools.games.nine.proof;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import muehle.engine.games.nine.proof.Book;
import muehle.engine.rules.Position;
import muehle.engine.rules.Turn;
import muehle.engine.search.Dice;
import muehle.tools.support.Workers;
import org.jspecify.annotations.Nullable;

/**
 * The lines with the best chance of beating a fallible opponent. Simulated games follow the most promising turns.
 * When enough of them end in one position, a {@link LineEvaluator} expands it, and the new estimates are backed up.
 */
final class MainLines {
    private static final int VISITS_TO_EXPAND = 3;
    private static final int BATCH = 128;

    /** The lines are complete when so many games in a row reach nothing to expand. */
    private static final int FRUITLESS_GAMES = 10_000;

    /** The lines that are kept are those of so many games. */
    private static final int KEPT_GAMES = 200_000;

    /** With this lead the policy needs no help. */
    private static final int EASY_LEAD = 3;

    /** Discounts each turn in a drawn position, so that a cycle is worth nothing. */
    private static final double DISCOUNT = 0.97;

    private static final double LOWEST_ESTIMATE = 0.11;
    private static final int CHANCE_STEPS = 1 << 20;

    /** A canonical position with us to move. */
    private static final class Node {
        final Position position;
        final boolean won;
        final List<Branch> branches = new ArrayList<>();

        /** The turns that are not for the study to choose, each with its set of strategies. */
        final Map<Turn, Integer> given;

        double estimate;
        int visits;

        Node(Position position, LineEvaluator evaluator, Map<Turn, Integer> given) {
            this.position = position;
            won = evaluator.isWon(position);
            estimate = evaluator.estimate(position);
            this.given = given;
            given.forEach((turn, strategies) -> {
                if (strategies != 0) {
                    branches.add(new Branch(turn, estimate));
                }
            });
        }

        /** The best turn, or the best few where the lines fork. */
        List<Branch> played() {
            return given.isEmpty() ? branches.subList(0, Math.min(branches.size(), Forks.width(position))) : branches;
        }

        Branch playedBy(int strategy) {
            return given.isEmpty()
                    ? Forks.branch(position, played(), strategy)
                    : branches.stream()
                            .filter(branch -> (given.getOrDefault(branch.turn, 0) & 1 << strategy) != 0)
                            .findFirst()
                            .orElseThrow();
        }

        void sortBranches() {
            branches.sort(Comparator.comparingDouble(branch -> -branch.estimate));
        }
    }

    /** A turn of ours. Once it is studied, it has the chance of each position after the reply. */
    private static final class Branch {
        final Turn turn;
        double estimate;

        @Nullable
        Map<Position, Double> replies;

        Branch(Turn turn, double estimate) {
            this.turn = turn;
            this.estimate = estimate;
        }
    }

    private final List<LineEvaluator> evaluators;
    private final Position start;
    private final Predicate<Position> scope;
    private final Function<Position, Map<Turn, Integer>> given;
    private final Map<Position, Double> firstTurns;
    private final Map<Position, Node> nodes = new HashMap<>();
    private final Dice dice = new Dice(1);

    /**
     * @param evaluators one for each thread; their number does not change the result
     * @param scope the positions to study; a line ends at any other
     * @param given the turns of a canonical position with their sets of strategies, or none where the study chooses
     */
    MainLines(
            List<LineEvaluator> evaluators,
            Position start,
            Predicate<Position> scope,
            Function<Position, Map<Turn, Integer>> given) {
        this.given = given;
        this.scope = scope;
        this.evaluators = evaluators;
        this.start = Referee.canonical(start);
        firstTurns = evaluators.get(0).replies(start);
    }

    /** Studies about so many turns. */
    void study(int turns) {
        int done = 0;
        for (List<Node> batch = nextBatch(1); done < turns && !batch.isEmpty(); ) {
            studyAll(batch);
            done += batch.size();
            // Small batches at first, or rare openings would come before common continuations.
            batch = nextBatch(Math.min(BATCH, 1 + done / 16));
        }
    }

    /** The turns that the study chose in each canonical position of the most promising lines. */
    Map<Position, List<Turn>> turns() {
        Map<Position, List<Turn>> turns = new LinkedHashMap<>();
        for (int game = 0; game < KEPT_GAMES; game++) {
            for (Node node : simulateGame()) {
                if (!node.branches.isEmpty() && node.given.isEmpty()) {
                    turns.put(
                            node.position,
                            node.played().stream().map(branch -> branch.turn).toList());
                }
            }
        }
        return turns;
    }

    private void studyAll(List<Node> batch) {
        Workers.forEach(batch.size(), evaluators, evaluator -> i -> study(batch.get(i), evaluator));
        batch.forEach(this::backUp);
    }

    private static void study(Node node, LineEvaluator evaluator) {
        if (node.branches.isEmpty()) {
            evaluator
                    .candidates(node.position)
                    .forEach((turn, estimate) -> node.branches.add(new Branch(turn, estimate)));
            node.sortBranches();
        }
        for (Branch branch : node.played()) {
            if (branch.replies == null) {
                branch.replies = evaluator.replies(node.position.after(branch.turn));
            }
        }
        node.visits = 0;
    }

    private List<Node> nextBatch(int size) {
        List<Node> batch = new ArrayList<>();
        for (int fruitless = 0; batch.size() < size && fruitless < FRUITLESS_GAMES; fruitless++) {
            List<Node> game = simulateGame();
            Node end = game.get(game.size() - 1);
            if (needsStudy(end) && ++end.visits == VISITS_TO_EXPAND) {
                batch.add(end);
                fruitless = 0;
            }
        }
        return batch;
    }

    private boolean needsStudy(Node node) {
        return needsHelp(node)
                && (node.branches.isEmpty() || node.played().stream().anyMatch(branch -> branch.replies == null));
    }

    private boolean needsHelp(Node node) {
        int own = node.position.stonesLeft(node.position.side());
        int other = node.position.stonesLeft(node.position.side().opponent());
        return scope.test(node.position) && own - other < EASY_LEAD && node.estimate > LOWEST_ESTIMATE;
    }

    /** Plays until the line ends, repeats itself or needs no help, and then backs up its estimates. */
    private List<Node> simulateGame() {
        List<Node> game = new ArrayList<>();
        Node node = dice.below(2) == 0 ? node(start) : draw(firstTurns);
        int strategy = dice.below(Book.STRATEGIES);
        while (node != null && !game.contains(node)) {
            game.add(node);
            node = needsHelp(node) && !node.branches.isEmpty() ? draw(node.playedBy(strategy).replies) : null;
        }
        for (int i = game.size() - 1; i >= 0; i--) {
            backUp(game.get(i));
        }
        return game;
    }

    private void backUp(Node node) {
        for (Branch branch : node.branches) {
            if (branch.replies != null) {
                double estimate = branch.replies.isEmpty() ? 1 : 0;
                for (Map.Entry<Position, Double> reply : branch.replies.entrySet()) {
                    estimate += reply.getValue() * node(reply.getKey()).estimate;
                }
                branch.estimate = node.won || node.position.isPlacing() ? estimate : DISCOUNT * estimate;
            }
        }
        node.sortBranches();
        node.estimate = node.played().stream()
                .mapToDouble(branch -> branch.estimate)
                .average()
                .orElse(node.estimate);
    }

    private Node node(Position position) {
        return nodes.computeIfAbsent(position, unknown -> new Node(unknown, evaluators.get(0), given.apply(unknown)));
    }

    private @Nullable Node draw(@Nullable Map<Position, Double> chances) {
        if (chances == null) {
            return null;
        }
        Node drawn = null;
        double left = dice.below(CHANCE_STEPS) / (double) CHANCE_STEPS;
        for (Map.Entry<Position, Double> chance : chances.entrySet()) {
            drawn = left >= 0 ? node(chance.getKey()) : drawn;
            left -= chance.getValue();
        }
        return drawn;
    }
}
