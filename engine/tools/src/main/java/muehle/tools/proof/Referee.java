package muehle.tools.proof;

import muehle.engine.proof.Policy;
import muehle.engine.rules.TurnCodes;
import muehle.tools.solution.Solution;
import muehle.tools.solution.Value;

/** The solution without a draw limit, asked in the policy's terms. A limit can only turn a loss into a draw. */
record Referee(Solution solution) {
    boolean loses(int own, int other, int unplaced, int turn) {
        return after(own, other, unplaced, turn) == Value.LOSS;
    }

    boolean deservesVeto(int own, int other, int unplaced, int turn) {
        Value after = after(own, other, unplaced, turn);
        return after == Value.LOSS
                || (after == Value.DRAW
                        && unplaced >= Policy.KEEPS_WINS_FROM
                        && value(own, other, unplaced) == Value.WIN);
    }

    private Value after(int own, int other, int unplaced, int turn) {
        return value(other ^ TurnCodes.taken(turn), own ^ TurnCodes.moved(turn), Math.max(0, unplaced - 1))
                .opposite();
    }

    private Value value(int own, int other, int unplaced) {
        return solution.value(own, other, (unplaced + 1) / 2, unplaced / 2);
    }
}
