package muehle.engine.games.morris.regional;

import java.util.ArrayList;
import java.util.List;
import muehle.engine.game.Analyser;
import muehle.engine.game.Distance;
import muehle.engine.game.Explanation;
import muehle.engine.game.Remark;
import muehle.engine.game.Result;
import muehle.engine.game.State;
import muehle.engine.game.TurnValue;
import muehle.engine.games.morris.MorrisState;
import muehle.engine.rules.Bits;
import muehle.engine.rules.TurnCodes;
import muehle.engine.search.Budget;
import muehle.engine.search.Clock;
import muehle.engine.search.Limits;
import muehle.engine.search.Score;
import org.jspecify.annotations.Nullable;

/** Values all turns by Master's search, each with a full window, and by the solution where there is one. */
final class RegionalAnalyser implements Analyser {
    private static final int LONGEST_LINE = 10;
    private static final int SOLVED_DEPTH = 5;

    /** The lead from which a win is as likely as not, and how quickly that changes. Neither is fitted to games. */
    private static final int WINNING_LEAD = 3 * RegionalEvaluation.STONE / 2;

    private static final double DOUBT = 70;

    private final Clock clock;
    private final Solutions solutions;
    private final int[] weights;

    RegionalAnalyser(Clock clock, Solutions solutions, int[] weights) {
        this.weights = weights;
        this.clock = clock;
        this.solutions = solutions;
    }

    /** One turn: {@code worth} is the solution's, or 0. */
    private record Finding(int turn, int worth, int score) {}

    @Override
    public List<TurnValue> assess(State given, Limits limits) {
        RegionalState state = RegionalState.of(given);
        Solution solution = solutions.of(state);
        Budget budget = new Budget(clock, limits.equals(Limits.LEVEL_DEFAULT) ? RegionalPlayer.USUAL : limits);
        RegionalSearch search = new RegionalSearch(state, weights, new RegionalTranspositions(17), budget, true);
        List<Finding> findings = new ArrayList<>();
        for (int turn : state.result().isOver() ? new int[0] : state.moves().turns(state.moverPosition())) {
            findings.add(new Finding(turn, solution == null ? 0 : solution.worth(state.moverPosition(), turn), 0));
        }
        int deepest = Math.min(limits.depth(), solution == null ? RegionalSearch.DEEPEST : SOLVED_DEPTH);
        for (int depth = 1; depth <= deepest && !budget.isSpent(); depth++) {
            List<Finding> deeper = new ArrayList<>();
            for (Finding known : findings) {
                int score = Score.isMate(known.score)
                        ? known.score
                        : search.scoreOf(known.turn, depth, -RegionalSearch.INFINITE, RegionalSearch.INFINITE);
                deeper.add(new Finding(known.turn, known.worth, score));
            }
            // Estimates compare only at one depth.
            findings = budget.isSpent() ? findings : deeper;
            budget.bind();
        }
        findings.sort((one, other) -> one.worth != other.worth ? other.worth - one.worth : other.score - one.score);
        boolean fresh = hasNothingTwice(state);
        List<TurnValue> values = new ArrayList<>();
        for (Finding finding : findings) {
            List<String> line = solution == null
                    ? search.line(state, finding.turn, LONGEST_LINE)
                    : perfectLine(state, finding.turn, solution);
            values.add(value(state, finding, line, solution, fresh));
        }
        values.sort((one, other) -> other.win() - other.loss() - one.win() + one.loss());
        return values;
    }

    @Override
    public Explanation explain(State state, String turn) {
        return RegionalReasons.of((MorrisState) state, turn);
    }

    @Override
    public int gain(State from, State to) {
        return ((MorrisState) to).lead(from.toMove()) - ((MorrisState) from).lead(from.toMove());
    }

    @Override
    public @Nullable Remark remark(State state, String turn, List<TurnValue> values) {
        return RegionalReasons.slip((MorrisState) state, turn, values);
    }

    private static TurnValue value(
            RegionalState state, Finding finding, List<String> line, @Nullable Solution solution, boolean fresh) {
        boolean solved = solution != null;
        Result result = state.play(line.get(0)).result();
        if (result.isOver() || (solved && finding.worth == 0)) {
            return result.winner() == null ? certain(line, 0) : certain(line, 1).at(Distance.ofPlies(1, true));
        }
        if (!solved && !Score.isMate(finding.score)) {
            int win = chance(finding.score);
            return new TurnValue(line, win, Math.min(chance(-finding.score), TurnValue.CERTAIN - win), false);
        }
        int sign = Integer.signum(solved ? finding.worth : finding.score);
        int needed = solved ? Solution.distance(finding.worth) : Score.MATE - Math.abs(finding.score);
        // The transpositions and the solution know neither the quiet count nor what has stood before.
        int room = Moves.isLasting(finding.turn) ? 0 : state.moverPosition().quiet();
        if (room + needed > (solved ? state.drawLimit() : state.moves().shortestLimit())) {
            return solved ? certain(line, 0) : likely(line, sign);
        }
        if (!fresh && !Moves.isLasting(finding.turn)) {
            return likely(line, sign);
        }
        if (solution != null && Moves.isLasting(finding.turn)) {
            return certain(line, sign).at(distanceBeyond((RegionalState) state.play(line.get(0)), finding, solution));
        }
        return certain(line, sign).at(Distance.ofPlies(needed, !solved || isLastEnding(state.moverPosition())));
    }

    /** For a placement or a capture, after which the solution counts anew. */
    private static @Nullable Distance distanceBeyond(RegionalState next, Finding finding, Solution solution) {
        MoverPosition at = next.moverPosition();
        if (isLastEnding(at)) {
            return Distance.ofPlies(1 + Solution.distance(solution.worth(at, solution.bestTurns(at)[0])), true);
        }
        if (Score.isMate(finding.score)) {
            return Distance.ofPlies(Score.MATE - Math.abs(finding.score), true);
        }
        return finding.worth > 0 && TurnCodes.taken(finding.turn) != 0 ? new Distance(1, false) : null;
    }

    /** With three stones each, the next mill ends the game. */
    private static boolean isLastEnding(MoverPosition at) {
        return at.ownHand() + at.otherHand() == 0 && Bits.count(at.own()) == 3 && Bits.count(at.other()) == 3;
    }

    /** The shortest way to a win meets no position twice, so only one that has stood twice already can spoil it. */
    private static boolean hasNothingTwice(RegionalState state) {
        for (int back = 0; back < state.repeatable().size(); back++) {
            if (((MorrisState) state.upTo(state.length() - back)).occurrences() > 1) {
                return false;
            }
        }
        return true;
    }

    private static List<String> perfectLine(RegionalState state, int turn, Solution solution) {
        RegionalState at = (RegionalState) state.play(state.text(turn));
        List<String> line = new ArrayList<>(List.of(at.lastTurn()));
        while (line.size() < LONGEST_LINE && !at.result().isOver()) {
            at = (RegionalState) at.play(at.text(solution.bestTurns(at.moverPosition())[0]));
            line.add(at.lastTurn());
        }
        return line;
    }

    private static TurnValue certain(List<String> line, int sign) {
        return new TurnValue(line, sign > 0 ? TurnValue.CERTAIN : 0, sign < 0 ? TurnValue.CERTAIN : 0, true);
    }

    private static TurnValue likely(List<String> line, int sign) {
        return new TurnValue(line, sign > 0 ? TurnValue.CERTAIN - 1 : 0, sign < 0 ? TurnValue.CERTAIN - 1 : 0, false);
    }

    /** The logistic curve, kept short of certainty. */
    private static int chance(int score) {
        int chance = (int) (TurnValue.CERTAIN / (1 + Math.exp((WINNING_LEAD - score) / DOUBT)));
        return Math.max(1, Math.min(TurnValue.CERTAIN - 2, chance));
    }
}
