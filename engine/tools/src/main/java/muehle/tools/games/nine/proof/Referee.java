package muehle.tools.games.nine.proof;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import muehle.engine.games.nine.proof.Policy;
import muehle.engine.notation.PositionText;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;
import muehle.engine.rules.Symmetry;
import muehle.engine.rules.Turn;
import muehle.engine.rules.TurnCodes;
import muehle.tools.games.nine.solution.Solution;
import muehle.tools.games.nine.solution.Value;

/** The solution without a draw limit, asked in the policy's terms. A limit can only turn a loss into a draw. */
record Referee(Solution solution) {
    /** A guide that gives the policy's turns, and throws at the first that loses. */
    Walk.Guide watch(Policy policy) {
        return (own, other, unplaced, turns) -> {
            int count = policy.turns(own, other, unplaced, turns);
            for (int i = 0; i < count; i++) {
                if (after(own, other, unplaced, turns[i]) == Value.LOSS) {
                    String position = PositionText.format(position(own, other, unplaced));
                    throw new InputException(
                            "proof.lost", "Not proved: {0} loses in {1}", TurnCodes.decode(turns[i]), position);
                }
            }
            return count;
        };
    }

    boolean deservesVeto(int own, int other, int unplaced, int turn) {
        Value after = after(own, other, unplaced, turn);
        return after == Value.LOSS
                || (after == Value.DRAW
                        && unplaced >= Policy.KEEPS_WINS_FROM
                        && value(own, other, unplaced) == Value.WIN);
    }

    /** Whether a turn keeps the value and, in a win after placing, brings the next capture nearer. */
    boolean isBest(int own, int other, int unplaced, int turn) {
        Value value = value(own, other, unplaced);
        if (after(own, other, unplaced, turn) != value) {
            return false;
        }
        return value != Value.WIN
                || unplaced > 0
                || TurnCodes.taken(turn) != 0
                || solution.distance(other, own ^ TurnCodes.moved(turn)) < solution.distance(own, other);
    }

    boolean isDrawnWhilePlacing(Position position) {
        return position.isPlacing() && solution.value(position) == Value.DRAW;
    }

    /** The canonical positions, each once, that the turns of a drawn position lead to if they keep the draw. */
    Set<Position> drawsAfter(Position position) {
        return turnsToDraws(position).keySet();
    }

    /** The same positions, each with one turn that leads there. */
    Map<Position, Turn> turnsToDraws(Position position) {
        Map<Position, Turn> draws = new LinkedHashMap<>();
        for (Turn turn : position.turns(Rules.STANDARD)) {
            Position next = position.after(turn);
            if (solution.value(next) == Value.DRAW) {
                draws.putIfAbsent(canonical(next), turn);
            }
        }
        return draws;
    }

    /** The form in which the policy is asked about a position. */
    static Position canonical(Position position) {
        int symmetry = Symmetry.toCanonical(position.own(), position.other());
        return position(
                Symmetry.apply(symmetry, position.own()),
                Symmetry.apply(symmetry, position.other()),
                position.unplaced());
    }

    /** After placing, we count as White. */
    static Position position(int own, int other, int unplaced) {
        return unplaced % 2 == 0
                ? new Position(own, other, Side.WHITE, unplaced / 2, unplaced / 2, 0)
                : new Position(other, own, Side.BLACK, unplaced / 2, unplaced / 2 + 1, 0);
    }

    private Value after(int own, int other, int unplaced, int turn) {
        return value(other ^ TurnCodes.taken(turn), own ^ TurnCodes.moved(turn), Math.max(0, unplaced - 1))
                .opposite();
    }

    private Value value(int own, int other, int unplaced) {
        return solution.value(own, other, (unplaced + 1) / 2, unplaced / 2);
    }
}
