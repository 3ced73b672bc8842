package muehle.engine.games.nine.master;

import java.util.List;
import java.util.function.Consumer;
import muehle.engine.rules.Game;
import muehle.engine.rules.Turn;
import muehle.engine.search.Adviser;
import muehle.engine.search.Clock;
import muehle.engine.search.Dice;
import muehle.engine.search.Limits;
import muehle.engine.search.Report;
import muehle.engine.search.Score;

/** Chooses Master's turn. Among safe draws it prefers the best trap. */
public final class Master implements Adviser {
    /** The share of the budget that weighing traps may take; three times that where nothing needs a search. */
    private static final int TRAP_PERCENT = 25;

    /** The share of the budget after which a clear choice is played. */
    private static final int EARLY_PERCENT = 10;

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

    private final Searches searches;
    private final Traps traps;
    private final Dice dice;

    public Master(Knowledge knowledge, Clock clock, Dice dice) {
        this(new Searches(knowledge, clock), dice);
    }

    private Master(Searches searches, Dice dice) {
        this.searches = searches;
        traps = new Traps(searches.scorer, searches.tree, dice);
        this.dice = dice;
    }

    /** Plays like a new Master, but shares this one's tables, which take up to 20 MB, and so its thread. */
    public Master with(Dice newDice) {
        return new Master(searches, newDice);
    }

    @Override
    public Turn chooseAmong(List<Turn> turns, Game game, Limits limits, Consumer<Report> progress) {
        Root root = searches.begin(game, turns, limits, dice);
        progress.accept(report(root, 1));
        if (root.candidates.size() > 1 && limits.depth() > 1) {
            root.scoreAll(2);
            weighTraps(game, root);
            if (root.callsForBestFirst()) {
                explore(root, progress);
            } else {
                deepen(root, progress);
            }
        }
        return root.best().turn;
    }

    private static void deepen(Root root, Consumer<Report> progress) {
        for (int depth = 2; root.allows(depth); depth++) {
            root.findBest(depth);
            progress.accept(report(root, root.budget.isSpent() ? depth - 1 : depth));
            if (isClear(root, depth, EARLY_PERCENT)) {
                return;
            }
        }
    }

    private static void explore(Root root, Consumer<Report> progress) {
        BestFirst search = root.beginBestFirst(root.candidates);
        boolean goesOn = true;
        for (int visits = FIRST_VISITS; goesOn; visits += visits / 2) {
            goesOn = search.grow(visits);
            Candidate best = search.conclude();
            root.candidates.remove(best);
            root.candidates.add(0, best);
            progress.accept(report(root, best.line.size()));
            goesOn &= !isClear(root, 0, 2 * EARLY_PERCENT);
        }
    }

    /** In a position that looks drawn, gives the turns that look safe their bonus. */
    private void weighTraps(Game game, Root root) {
        List<Candidate> candidates = root.candidates;
        if (candidates.get(0).score > HOPEFUL || candidates.size() < 2 || candidates.get(1).score < -DOUBTFUL) {
            return;
        }
        int percent = root.areAllSettled() ? 3 * TRAP_PERCENT : TRAP_PERCENT;
        for (int i = 0; i < candidates.size() && !root.hasUsed(percent); i++) {
            Candidate candidate = candidates.get(i);
            if (candidate.score >= -DOUBTFUL && (candidate.settled || i < MOST_TRAPS)) {
                candidate.bonus = TRAP_WEIGHT * Math.max(0, traps.appeal(game.play(candidate.turn)) + candidate.ease);
            }
        }
    }

    /** Whether thinking on would change nothing: the result is known, or after a while all other turns look lost. */
    private static boolean isClear(Root root, int depth, int leastPercent) {
        int best = root.best().score;
        if (Score.MATE - Math.abs(best) <= depth || root.areAllSettled()) {
            return true;
        }
        return root.hasUsed(leastPercent)
                && (best >= Scores.PROVEN
                        || (best > -WORRIED
                                && root.candidates.stream().skip(1).allMatch(other -> other.score < -HOPELESS)));
    }

    private static Report report(Root root, int depth) {
        Candidate best = root.best();
        return new Report(depth, root.budget.nodes(), root.budget.millis(), Scores.reported(best.score), best.line);
    }
}
