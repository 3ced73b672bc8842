package muehle.engine.games.sowing.ai;

import static muehle.engine.game.TurnValue.CERTAIN;

import java.util.ArrayList;
import java.util.List;
import muehle.engine.game.Analyser;
import muehle.engine.game.Distance;
import muehle.engine.game.Explanation;
import muehle.engine.game.Remark;
import muehle.engine.game.State;
import muehle.engine.game.TurnValue;
import muehle.engine.games.sowing.ChanceCurve;
import muehle.engine.games.sowing.MoveGenerator;
import muehle.engine.games.sowing.SowingState;
import muehle.engine.games.sowing.search.PitSearch;
import muehle.engine.search.Budget;
import muehle.engine.search.Clock;
import muehle.engine.search.Limits;
import muehle.engine.search.Score;
import org.jspecify.annotations.Nullable;

/** Values all turns by Master's search, each with a full window. */
final class SowingAnalyser implements Analyser {
    private static final int LONGEST_LINE = 10;

    private final ChanceCurve curve;
    private final MoveGenerator generator;
    private final PitSearch search;
    private final MangalaBook book;
    private final Clock clock;

    SowingAnalyser(ChanceCurve curve, MoveGenerator generator, PitSearch search, MangalaBook book, Clock clock) {
        this.curve = curve;
        this.generator = generator;
        this.search = search;
        this.book = book;
        this.clock = clock;
    }

    private record Finding(int pit, int score, boolean proven, List<String> line) {
        /** With the book's result, if it has one. The estimate still orders the turns of one result. */
        Finding corrected(int result) {
            if (proven || result == MangalaBook.UNKNOWN) {
                return this;
            }
            int sign = result - MangalaBook.DRAW;
            return new Finding(pit, sign == 0 ? 0 : sign * Score.MATE / 2 + score, true, line);
        }
    }

    @Override
    public List<TurnValue> assess(State state, Limits limits) {
        int[] root = MoveGenerator.board((SowingState) state);
        Budget budget = new Budget(clock, limits.equals(Limits.LEVEL_DEFAULT) ? SowingPlayer.USUAL : limits);
        search.begin(root, budget, generator.isDecided(root), Repeats.of(state));
        List<Finding> findings = new ArrayList<>();
        for (String turn : state.legalTurns()) {
            findings.add(find(turn.charAt(0) - '1', 1));
        }
        budget.bind();
        for (int depth = 2; depth <= Math.min(limits.depth(), PitSearch.DEEPEST) && !budget.isSpent(); depth++) {
            List<Finding> deeper = new ArrayList<>();
            for (Finding known : findings) {
                Finding found = known.proven() ? known : find(known.pit(), depth);
                deeper.add(budget.isSpent() ? known : found);
            }
            // Estimates compare only at one depth, so an unfinished round adds just its proofs.
            for (int i = 0; i < findings.size(); i++) {
                if (!budget.isSpent() || deeper.get(i).proven()) {
                    findings.set(i, deeper.get(i));
                }
            }
        }
        int[] solved = book.results(root);
        for (int i = 0; i < findings.size(); i++) {
            findings.set(i, findings.get(i).corrected(solved[findings.get(i).pit()]));
        }
        List<TurnValue> values = new ArrayList<>();
        while (!findings.isEmpty()) {
            int best = 0;
            for (int i = 1; i < findings.size(); i++) {
                best = findings.get(i).score() > findings.get(best).score() ? i : best;
            }
            values.add(value(root, findings.remove(best)));
        }
        return values;
    }

    @Override
    public Explanation explain(State state, String turn) {
        return SowingReasons.of((SowingState) state, turn);
    }

    @Override
    public @Nullable Remark remark(State state, String turn, List<TurnValue> values) {
        return SowingCritic.remark(state, turn, values);
    }

    @Override
    public boolean gradesByDifference() {
        return true;
    }

    private Finding find(int pit, int depth) {
        int score = search.scoreOf(pit, depth, -PitSearch.INFINITE, PitSearch.INFINITE);
        boolean proven = search.isProven() || Score.isMate(score);
        return new Finding(pit, score, proven, search.line(pit, Math.min(depth, LONGEST_LINE)));
    }

    private TurnValue value(int[] root, Finding finding) {
        boolean decided = generator.isDecided(root);
        if (decided || finding.proven()) {
            int result = decided ? MoveGenerator.lead(root) : finding.score();
            // The book has no distances, and in a decided game the score is a margin.
            Distance distance = Score.isMate(result) ? new Distance(Score.MATE - Math.abs(result), true) : null;
            return new TurnValue(finding.line(), result > 0 ? CERTAIN : 0, result < 0 ? CERTAIN : 0, true, distance);
        }
        int win = chance(finding.score(), root);
        int loss = chance(-finding.score(), root);
        return new TurnValue(finding.line(), win, Math.min(loss, CERTAIN - win), false);
    }

    /** An estimate is kept short of certainty. */
    private int chance(int score, int[] root) {
        int chance = (int) (CERTAIN * curve.win(score, generator.inPlay(root)));
        return Math.max(1, Math.min(CERTAIN - 1, chance));
    }
}
