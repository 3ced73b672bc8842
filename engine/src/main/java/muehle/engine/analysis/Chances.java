package muehle.engine.analysis;

import static muehle.engine.computer.TurnValue.CERTAIN;

import java.util.List;
import muehle.engine.computer.TurnValue;
import muehle.engine.game.State;

/**
 * One player's chances with perfect play from both sides, in thousandths.
 *
 * @param proven whether a table or a forced line makes them certain
 */
public record Chances(int win, int loss, boolean proven) {
    public static Chances of(TurnValue value) {
        return new Chances(value.win(), value.loss(), value.proven());
    }

    /** The chances of a player with these turns, best first. They are proven only if no turn can be better. */
    public static Chances ofBest(List<TurnValue> turns) {
        if (turns.isEmpty()) {
            return new Chances(0, CERTAIN, true);
        }
        TurnValue best = turns.get(0);
        boolean proven = best.proven();
        for (TurnValue other : turns) {
            proven &= other.proven() || best.win() == CERTAIN;
        }
        return new Chances(best.win(), best.loss(), proven);
    }

    /** The chances of the side to move in a game that is over. */
    static Chances atEnd(State game) {
        boolean wins = game.result().winner() == game.toMove();
        return new Chances(wins ? CERTAIN : 0, wins || game.result().isDraw() ? 0 : CERTAIN, true);
    }

    public int draw() {
        return CERTAIN - win - loss;
    }

    /** The same chances as the other player sees them. */
    Chances flipped() {
        return new Chances(/* win= */ loss, /* loss= */ win, proven);
    }

    /** The likeliest result: 1 for a win, 0 for a draw, -1 for a loss. */
    public int likeliest() {
        return draw() >= Math.max(win, loss) ? 0 : win > loss ? 1 : -1;
    }

    /** The chances of a player who may choose between these and the others. */
    Chances or(Chances other) {
        boolean certain = (proven && other.proven) || isProvenWin() || other.isProvenWin();
        return new Chances(Math.max(win, other.win), Math.min(loss, other.loss), certain);
    }

    private boolean isProvenWin() {
        return proven && win == CERTAIN;
    }
}
