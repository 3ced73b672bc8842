package muehle.engine.master;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Turn;
import muehle.engine.search.Assessment;
import muehle.engine.search.Assessor;
import muehle.engine.search.Budget;
import muehle.engine.search.Clock;
import muehle.engine.search.Dice;
import muehle.engine.search.Limits;
import muehle.engine.search.Player;
import muehle.engine.search.Report;
import muehle.engine.search.Score;

/** The root of Master's search. It first finds the best turn; if that only draws, it looks for a safe trap. */
public final class Master implements Player, Assessor {
    /** A little under 0.7 s, which leaves time for the answer to reach the page. */
    private static final Limits USUAL = Limits.ofMillis(680);

    private final Tree tree;
    private final Traps traps;
    private final Clock clock;
    private final Dice dice;

    public Master(Knowledge knowledge, Clock clock, Dice dice) {
        tree = new Tree(knowledge);
        traps = new Traps(tree, dice);
        this.clock = clock;
        this.dice = dice;
    }

    @Override
    public Turn choose(Game game, Limits given, Consumer<Report> progress) {
        Limits limits = given.equals(Limits.LEVEL_DEFAULT) ? USUAL : given;
        List<Candidate> candidates = begin(game);
        Budget budget = new Budget(clock, limits);
        tree.spend(budget);
        scoreAll(candidates, 1, budget);
        budget.bind();
        int depth = 1;
        progress.accept(report(candidates.get(0), depth, budget));
        while (candidates.size() > 1 && deepens(candidates, depth, limits)) {
            // The next depth would hardly be finished, and a drawn position has better use for what is left.
            if (isDrawish(candidates.get(0).score) && hasUsed(budget, limits, 55)) {
                break;
            }
            findBest(candidates, depth + 1, budget);
            if (budget.isSpent()) {
                break;
            }
            progress.accept(report(candidates.get(0), ++depth, budget));
        }
        Candidate chosen = candidates.get(0);
        if (candidates.size() > 1 && isDrawish(chosen.score) && !budget.isSpent()) {
            chosen = traps.choose(game, candidates, depth, budget);
        }
        progress.accept(report(chosen, depth, budget));
        return chosen.turn;
    }

    @Override
    public List<Assessment> assess(Game game, Limits given) {
        Limits limits = given.equals(Limits.LEVEL_DEFAULT) ? USUAL : given;
        List<Candidate> candidates = begin(game);
        Budget budget = new Budget(clock, limits);
        tree.spend(budget);
        scoreAll(candidates, 1, budget);
        budget.bind();
        for (int depth = 1; !budget.isSpent() && !areAllProven(candidates) && depth < lastDepth(limits); depth++) {
            scoreAll(candidates, depth + 1, budget);
        }
        List<Assessment> assessments = new ArrayList<>();
        for (Candidate candidate : candidates) {
            assessments.add(new Assessment(
                    candidate.line,
                    Scores.winChance(candidate.score),
                    Scores.winChance(-candidate.score),
                    isProven(candidate)));
        }
        return assessments;
    }

    /** The legal turns in a random order, so that equal ones are played equally often. */
    private List<Candidate> begin(Game game) {
        tree.begin(game);
        List<Candidate> candidates = new ArrayList<>();
        for (Turn turn : game.legalTurns()) {
            Position next = game.position().after(turn);
            candidates.add(dice.below(candidates.size() + 1), new Candidate(turn, next, tree.isSettled(next)));
        }
        return candidates;
    }

    /** Gives each turn an exact score, as far as the budget allows, and sorts them. */
    private void scoreAll(List<Candidate> candidates, int depth, Budget budget) {
        for (Candidate candidate : candidates) {
            if (depth == 1 || !isProven(candidate)) {
                int score = tree.score(candidate.next, 1, depth - 1, -Scores.INFINITE, Scores.INFINITE);
                if (budget.isSpent()) {
                    break;
                }
                candidate.score = score;
                candidate.line = tree.line(candidate.turn);
            }
        }
        candidates.sort((a, b) -> b.score - a.score);
    }

    /** Moves the best turn to the front, as far as the budget allows. */
    private void findBest(List<Candidate> candidates, int depth, Budget budget) {
        int best = -Scores.INFINITE;
        for (int i = 0; i < candidates.size(); i++) {
            Candidate candidate = candidates.get(i);
            int floor = best + (i == 0 ? 0 : 0);
            int score = i == 0 ? floor + 1 : tree.score(candidate.next, 1, depth - 1, floor, floor + 1);
            if (score > floor) {
                score = tree.score(candidate.next, 1, depth - 1, floor, Scores.INFINITE);
            }
            if (budget.isSpent()) {
                return;
            }
            candidate.score = score;
            if (score > floor) {
                best = score;
                candidate.line = tree.line(candidate.turn);
                candidates.add(0, candidates.remove(i));
            }
        }
    }

    private static boolean deepens(List<Candidate> candidates, int depth, Limits limits) {
        int best = candidates.get(0).score;
        return depth < lastDepth(limits) && Score.MATE - Math.abs(best) > depth && !areAllSettled(candidates);
    }

    private static int lastDepth(Limits limits) {
        return Math.min(limits.depth(), Tree.MAX_DEPTH);
    }

    private static boolean areAllSettled(List<Candidate> candidates) {
        return candidates.stream().allMatch(candidate -> candidate.settled);
    }

    private static boolean areAllProven(List<Candidate> candidates) {
        return candidates.stream().allMatch(Master::isProven);
    }

    private static boolean isProven(Candidate candidate) {
        return candidate.settled || Scores.isProven(candidate.score);
    }

    private static boolean isDrawish(int score) {
        return score < 80 && score > -200;
    }

    private static boolean hasUsed(Budget budget, Limits limits, int percent) {
        return budget.nodes() > limits.nodes() / 100 * percent || budget.millis() > limits.millis() / 100.0 * percent;
    }

    private static Report report(Candidate candidate, int depth, Budget budget) {
        return new Report(depth, budget.nodes(), budget.millis(), Scores.reported(candidate.score), candidate.line);
    }
}
