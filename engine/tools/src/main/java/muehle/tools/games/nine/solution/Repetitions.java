package muehle.tools.games.nine.solution;

import muehle.engine.rules.Game;
import muehle.engine.rules.Turn;

/** Values that honour a game's past. The tables call a game lost even if the loser can force a third repetition. */
public final class Repetitions {
    private Repetitions() {}

    /** The value of a turn for the player who makes it. Lines are followed while they stay in earlier positions. */
    public static Value valueOf(Solution solution, Game game, Turn turn) {
        Game next = game.play(turn);
        Value value = solution.valueOf(game, turn);
        if (value == Value.DRAW || next.outcome().isOver()) {
            return value;
        }
        Value best = Value.LOSS;
        for (Turn reply : next.legalTurns()) {
            Value answer =
                    next.play(reply).occurrences() > 1 ? valueOf(solution, next, reply) : solution.valueOf(next, reply);
            best = answer.compareTo(best) > 0 ? answer : best;
        }
        return best.opposite();
    }
}
