package muehle.engine.games.nine.master;

import static muehle.engine.game.TurnValue.CERTAIN;

import java.util.ArrayList;
import java.util.List;
import muehle.engine.game.Distance;
import muehle.engine.game.TurnValue;
import muehle.engine.games.nine.tables.Endgames;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Turn;
import muehle.engine.search.Clock;
import muehle.engine.search.Dice;
import muehle.engine.search.Limits;
import muehle.engine.search.Score;
import org.jspecify.annotations.Nullable;

/** Master's searches in the service of hints and review: they seek the truth, and set no traps. */
public final class Analyst {
    /** The share of the budget that all turns divide while placing; the rest makes sure of the best. */
    private static final int SURVEY_PERCENT = 50;

    /** Where a table gives the result but not the turn, the best turn gets at least this chance of it. */
    private static final int PROBABLE = 600;

    /** What a draw of the opening table may be worth under a limit longer than the table's. */
    private static final int SLOW_WIN = 200;

    /** While moving, alpha-beta has this share to find a proof or a clear result. Best-first weighs the rest better. */
    private static final int PROOF_PERCENT = 10;

    private static final int CLEAR = 2500;

    /**
     * The expectation at which a win is as likely as not while moving, and how much less it is for each stone in hand:
     * the earlier a win, the less of it a search sees. Both were fitted to the solution.
     */
    private static final double EVEN = 0.46;

    private static final double EVEN_PER_STONE = 0.018;

    /** The opening table covers all that comes earlier. */
    private static final int MOST_IN_HAND = 11;

    private final Knowledge knowledge;
    private final Searches searches;

    public Analyst(Knowledge knowledge, Clock clock) {
        this.knowledge = knowledge;
        searches = new Searches(knowledge, clock);
    }

    /** Values every legal turn, best first, within limits that hold for all of them together. */
    public List<TurnValue> assess(Game game, Limits limits) {
        int known = openingScore(game);
        if (known == TableScores.UNKNOWN && game.length() > 0) {
            int before = openingScore(game.upTo(game.length() - 1));
            known = before != TableScores.UNKNOWN && before < 0 ? -before : known;
        }
        Root root = begin(game, game.legalTurns(), limits);
        if (root.callsForBestFirst()) {
            explore(root, SURVEY_PERCENT);
        } else {
            for (int depth = 3; root.allows(depth) && !root.areAllProven(); depth++) {
                root.scoreAll(depth);
            }
        }
        List<TurnValue> values = new ArrayList<>();
        for (Candidate candidate : root.candidates) {
            TurnValue value = value(candidate, candidate.isProven()).at(distance(candidate, game.rules()));
            values.add(known == TableScores.UNKNOWN ? value : within(known, value, values.isEmpty()));
        }
        return values;
    }

    /** The best of some legal turns. It counts as proven only if none of the others can be better. */
    public TurnValue best(Game game, List<Turn> turns, Limits limits) {
        Root root = begin(game, turns, limits);
        for (int depth = 3; root.allows(depth) && !isCertain(root); depth++) {
            boolean unclear = Math.abs(root.best().score) < CLEAR && limits.depth() == Limits.NONE;
            if (root.callsForBestFirst() || (unclear && root.hasUsed(PROOF_PERCENT))) {
                explore(root, 0);
                break;
            }
            root.findBest(depth);
        }
        return value(root.best(), isCertain(root));
    }

    /** With the same random numbers each time, so that an answer does not depend on what was asked before. */
    private Root begin(Game game, List<Turn> turns, Limits limits) {
        Root root = searches.begin(game, turns, limits, new Dice(0));
        if (root.allows(2)) {
            root.scoreAll(2);
        }
        return root;
    }

    private static void explore(Root root, int surveyPercent) {
        List<Candidate> open = new ArrayList<>(root.candidates);
        open.removeIf(Candidate::isProven);
        if (open.isEmpty()) {
            return;
        }
        BestFirst search = root.beginBestFirst(open);
        boolean goesOn = true;
        while (goesOn && !root.hasUsed(surveyPercent)) {
            goesOn = search.survey();
        }
        search.grow(Integer.MAX_VALUE);
        Candidate trusted = search.conclude();
        // A higher score that fewer visits vouch for is not to be believed.
        open.remove(trusted);
        open.forEach(other -> other.score = Math.max(1 - Scores.PROVEN, Math.min(other.score, trusted.score - 1)));
        root.sort();
    }

    private static boolean isCertain(Root root) {
        return root.best().score >= Scores.PROVEN || root.areAllProven();
    }

    private TurnValue value(Candidate candidate, boolean proven) {
        int most = !candidate.isProven() && searches.scorer.isInOpeningTable(candidate.next) ? SLOW_WIN : CERTAIN;
        return new TurnValue(
                candidate.line.stream().map(Turn::toString).toList(),
                Math.min(most, winChance(candidate.score)),
                Math.min(most, winChance(-candidate.score)),
                proven);
    }

    /** By a forced line or an endgame table. The opening table has no distances. */
    private @Nullable Distance distance(Candidate candidate, Rules rules) {
        if (Score.isMate(candidate.score)) {
            return Distance.ofPlies(Score.MATE - Math.abs(candidate.score), true);
        }
        Position next = candidate.next;
        if (!candidate.settled || candidate.score == 0 || next.isPlacing()) {
            return null;
        }
        Endgames tables = knowledge.endgames(rules.flying());
        int plies =
                candidate.score > 0 ? tables.lossDistance(next.own(), next.other()) : winDistance(next, tables, rules);
        // With more than three stones a side may take one first, unless the very next turn decides.
        boolean ends =
                Bits.count(next.other()) == 3 && (Bits.count(next.own()) == 3 || (candidate.score < 0 && plies == 1));
        boolean reached = !ends && candidate.score > 0 && candidate.turn.isCapture();
        return Distance.ofPlies(reached ? 1 : 1 + plies, ends);
    }

    /** The tables hold only lost positions, so a won one is as far as its quickest turn into one. */
    private static int winDistance(Position won, Endgames tables, Rules rules) {
        int least = Endgames.LONGEST;
        for (Turn turn : won.turns(rules)) {
            Position lost = won.after(turn);
            int distance = tables.lossDistance(lost.own(), lost.other());
            if (distance != Endgames.NOT_LOST) {
                least = Math.min(least, lost.quiet() == 0 ? 1 : 1 + distance);
            }
        }
        return least;
    }

    /** In thousandths, for a turn of the last search. An estimate is never quite certain. */
    private int winChance(int score) {
        if (score <= 0 || Scores.isProven(score)) {
            return score > 0 ? CERTAIN : 0;
        }
        double even = EVEN - EVEN_PER_STONE * Math.min(MOST_IN_HAND, searches.scorer.unplaced(0));
        double expected = Scores.expectation(score);
        double pro = expected * (1 - even);
        double contra = (1 - expected) * even;
        return Math.min(CERTAIN - 1, (int) (CERTAIN * pro * pro / (pro * pro + contra * contra) + 0.5));
    }

    /** The mover's score by the opening table, which knows its last positions but none of their turns. */
    private int openingScore(Game game) {
        Position position = game.position();
        searches.scorer.begin(game);
        return position.isPlacing()
                ? searches.scorer.settle(position.own(), position.other(), 0, 0)
                : TableScores.UNKNOWN;
    }

    /** No turn is worth more than the position, and the best is worth as much. */
    private static TurnValue within(int known, TurnValue value, boolean isBest) {
        if (value.proven()) {
            return value;
        }
        if (known < 0) {
            return new TurnValue(value.line(), 0, CERTAIN, true);
        }
        if (known == 0) {
            return new TurnValue(value.line(), 0, Math.min(isBest ? CERTAIN - PROBABLE : CERTAIN, value.loss()), false);
        }
        return isBest ? new TurnValue(value.line(), Math.max(PROBABLE, value.win()), 0, false) : value;
    }
}
