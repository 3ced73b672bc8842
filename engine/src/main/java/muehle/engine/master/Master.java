package muehle.engine.master;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import muehle.engine.computer.TurnValue;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Turn;
import muehle.engine.search.Budget;
import muehle.engine.search.Clock;
import muehle.engine.search.Dice;
import muehle.engine.search.Limits;
import muehle.engine.search.Lines;
import muehle.engine.search.Player;
import muehle.engine.search.Report;
import muehle.engine.search.Score;
import org.jspecify.annotations.Nullable;

/** The root of Master's two searches. Among safe draws it prefers the best trap. */
public final class Master implements Player {
    /** A little under 0.7 s, which leaves time for the answer to reach the page. */
    private static final Limits USUAL = Limits.ofMillis(680);

    /** The share of the budget that weighing traps may take; three times that where nothing needs a search. */
    private static final int TRAP_PERCENT = 25;

    /** The share of the budget after which a clear choice is played. */
    private static final int GLANCE_PERCENT = 10;

    /** Above this first impression, Master plays for the win itself and not for a trap. */
    private static final int HOPEFUL = 200;

    /** A turn whose first impression is further below 0 is not worth weighing as a trap. */
    private static final int DOUBTFUL = 30;

    /** How many turns are weighed as traps, unless a table vouches for more. */
    private static final int MOST_TRAPS = 10;

    /** A best turn further below 0 is no clear choice. */
    private static final int WORRIED = 150;

    /** Further below 0, a turn is lost about nine times in ten. */
    private static final int HOPELESS = 1200;

    /** The best-first search reports after this many visits, and then whenever they have grown by half. */
    private static final int FIRST_VISITS = 64;

    private static final int TRAP_WEIGHT = 3;
    private static final int MOST_EASE = 400;

    private final Appraiser appraiser;
    private final Tree tree;
    private final Traps traps;
    private final Clock clock;
    private final Dice dice;

    /** Made when first needed: it is large, and hints and reviews do without it. */
    private @Nullable BestFirst bestFirst;

    public Master(Knowledge knowledge, Clock clock, Dice dice) {
        appraiser = new Appraiser(knowledge);
        tree = new Tree(appraiser);
        traps = new Traps(appraiser, tree, dice);
        this.clock = clock;
        this.dice = dice;
    }

    @Override
    public Turn choose(Game game, Limits given, Consumer<Report> progress) {
        Limits limits = given.equals(Limits.LEVEL_DEFAULT) ? USUAL : given;
        List<Candidate> candidates = begin(game);
        Budget budget = firstLook(candidates, limits);
        progress.accept(report(candidates.get(0), 1, budget));
        if (candidates.size() > 1 && limits.depth() > 1) {
            scoreAll(candidates, 2, budget);
            weighTraps(game, candidates, budget, limits);
            boolean open = !areAllSettled(candidates) && !Scores.isProven(candidates.get(0).score) && !budget.isSpent();
            // A best-first search has no depth at which it could stop.
            if (open && game.position().isPlacing() && limits.depth() == Limits.NONE) {
                explore(game.position(), candidates, budget, limits, progress);
            } else {
                deepen(candidates, budget, limits, progress);
            }
        }
        return candidates.get(0).turn;
    }

    /** Values every legal turn, best first, within limits that hold for all of them together. */
    public List<TurnValue> assess(Game game, Limits given) {
        Limits limits = given.equals(Limits.LEVEL_DEFAULT) ? USUAL : given;
        List<Candidate> candidates = begin(game);
        Budget budget = firstLook(candidates, limits);
        for (int depth = 1; !budget.isSpent() && !areAllProven(candidates) && depth < lastDepth(limits); depth++) {
            scoreAll(candidates, depth + 1, budget);
        }
        List<TurnValue> assessments = new ArrayList<>();
        for (Candidate candidate : candidates) {
            assessments.add(new TurnValue(
                    candidate.line.stream().map(Turn::toString).toList(),
                    Scores.winChance(candidate.score),
                    Scores.winChance(-candidate.score),
                    isProven(candidate)));
        }
        return assessments;
    }

    /** The legal turns in a random order, so that equal ones are played equally often. */
    private List<Candidate> begin(Game game) {
        appraiser.begin(game);
        List<Candidate> candidates = new ArrayList<>();
        for (Turn turn : game.legalTurns()) {
            Position next = game.position().after(turn);
            boolean settled = appraiser.isSettled(next);
            int ease = settled && next.isPlacing()
                    ? Math.max(-MOST_EASE, Math.min(MOST_EASE, appraiser.impression(next)))
                    : 0;
            candidates.add(dice.below(candidates.size() + 1), new Candidate(turn, next, settled, ease));
        }
        return candidates;
    }

    /** Starts the budget with the first depth, which is free, so that there always is a turn to play. */
    private Budget firstLook(List<Candidate> candidates, Limits limits) {
        Budget budget = new Budget(clock, limits);
        tree.begin(budget);
        scoreAll(candidates, 1, budget);
        budget.bind();
        return budget;
    }

    private void deepen(List<Candidate> candidates, Budget budget, Limits limits, Consumer<Report> progress) {
        for (int depth = 2; depth <= lastDepth(limits) && !budget.isSpent(); depth++) {
            findBest(candidates, depth, budget);
            progress.accept(report(candidates.get(0), budget.isSpent() ? depth - 1 : depth, budget));
            if (isClear(candidates, depth, hasUsed(budget, limits, GLANCE_PERCENT))) {
                return;
            }
        }
    }

    private void explore(
            Position root, List<Candidate> candidates, Budget budget, Limits limits, Consumer<Report> progress) {
        BestFirst search = bestFirst == null ? new BestFirst(appraiser) : bestFirst;
        bestFirst = search;
        search.begin(root, candidates, budget);
        boolean goesOn = true;
        for (int visits = FIRST_VISITS; goesOn; visits += visits / 2) {
            goesOn = search.grow(visits);
            Candidate best = search.conclude();
            candidates.remove(best);
            candidates.add(0, best);
            progress.accept(report(best, best.line.size(), budget));
            goesOn &= !isClear(candidates, 0, hasUsed(budget, limits, 2 * GLANCE_PERCENT));
        }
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
        candidates.sort((a, b) -> a.score != b.score ? b.score - a.score : b.ease - a.ease);
    }

    /** In a position that looks drawn, gives the turns that look safe their bonus. */
    private void weighTraps(Game game, List<Candidate> candidates, Budget budget, Limits limits) {
        if (candidates.get(0).score > HOPEFUL || candidates.size() < 2 || candidates.get(1).score < -DOUBTFUL) {
            return;
        }
        int percent = areAllSettled(candidates) ? 3 * TRAP_PERCENT : TRAP_PERCENT;
        for (int i = 0; i < candidates.size() && !hasUsed(budget, limits, percent); i++) {
            Candidate candidate = candidates.get(i);
            if (candidate.score >= -DOUBTFUL && (candidate.settled || i < MOST_TRAPS)) {
                candidate.bonus = TRAP_WEIGHT * Math.max(0, traps.appeal(game.play(candidate.turn)) + candidate.ease);
            }
        }
    }

    /** Moves the turn of the highest merit to the front, as far as the budget allows. */
    private void findBest(List<Candidate> candidates, int depth, Budget budget) {
        for (int i = 0; i < candidates.size(); i++) {
            Candidate candidate = candidates.get(i);
            int floor = i == 0 ? -Scores.INFINITE : candidate.scoreToBeat(candidates.get(0));
            int score = i == 0 ? floor + 1 : tree.score(candidate.next, 1, depth - 1, floor, floor + 1);
            if (score > floor) {
                score = tree.score(candidate.next, 1, depth - 1, floor, Scores.INFINITE);
            }
            if (budget.isSpent()) {
                return;
            }
            candidate.score = score;
            if (score > floor) {
                candidate.line = tree.line(candidate.turn);
                candidates.add(0, candidates.remove(i));
            }
        }
    }

    /** Whether thinking on would change nothing: the result is known, or after a while all other turns look lost. */
    private static boolean isClear(List<Candidate> candidates, int depth, boolean hasLooked) {
        int best = candidates.get(0).score;
        if (Score.MATE - Math.abs(best) <= depth || areAllSettled(candidates)) {
            return true;
        }
        return hasLooked
                && (best >= Scores.PROVEN
                        || (best > -WORRIED && candidates.stream().skip(1).allMatch(other -> other.score < -HOPELESS)));
    }

    private static int lastDepth(Limits limits) {
        return Math.min(limits.depth(), Lines.MAX_DEPTH);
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

    private static boolean hasUsed(Budget budget, Limits limits, int percent) {
        return budget.nodes() > limits.nodes() / 100 * percent || budget.millis() > limits.millis() / 100.0 * percent;
    }

    private static Report report(Candidate candidate, int depth, Budget budget) {
        return new Report(depth, budget.nodes(), budget.millis(), Scores.reported(candidate.score), candidate.line);
    }
}
