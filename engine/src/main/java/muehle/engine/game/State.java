package muehle.engine.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * A game as far as it has been played: its rules, its start and its turns. It never changes; playing gives a new
 * state that shares this one as its past. Turns need not alternate, so ask {@link #toMove} and {@link #lastMover}.
 */
public abstract class State {
    private final RuleSet rules;
    private final @Nullable State previous;
    private final String lastTurn;
    private final int length;

    /** The start of a game. */
    protected State(RuleSet rules) {
        this.rules = rules;
        previous = null;
        lastTurn = "";
        length = 0;
    }

    /** The state after a turn, whose text is one of the previous state's {@link #legalTurns}. */
    protected State(State previous, String turn) {
        this.previous = previous;
        rules = previous.rules;
        lastTurn = turn;
        length = previous.length + 1;
    }

    public abstract Side toMove();

    /** The result on the board. */
    public abstract Result result();

    /** The position's text, as the page and the protocol show it. */
    public abstract String position();

    /** None in a finished game. */
    public abstract List<String> legalTurns();

    /** The state after a turn, or an {@code InputException} that says why it cannot be played. */
    public abstract State play(String turn);

    /** Like {@link #play}, but goes on after a draw that the records of other programs do not know. */
    public State playIgnoringDraw(String turn) {
        return play(turn);
    }

    /** The position's text with any counter that the rules need, so that it reads back as the same position. */
    public String exactPosition() {
        return position();
    }

    /** The last turn as players write it down, which may say more than {@link #lastTurn}. */
    public String writtenTurn() {
        return lastTurn;
    }

    public final RuleSet rules() {
        return rules;
    }

    public final Variant variant() {
        return rules.variant();
    }

    /** How many turns have been played. */
    public final int length() {
        return length;
    }

    /** Empty at the start. */
    public final String lastTurn() {
        return lastTurn;
    }

    /** Who played the last turn; at the start, the side that waits. */
    public final Side lastMover() {
        return previous == null ? toMove().opponent() : previous.toMove();
    }

    /** The game as it stood after its first {@code turns} turns. */
    public final State upTo(int turns) {
        State state = this;
        while (state.length > turns && state.previous != null) {
            state = state.previous;
        }
        return state;
    }

    /** The start, and the state after each turn up to this one. */
    public final List<State> history() {
        List<State> states = new ArrayList<>();
        for (State state = this; state != null; state = state.previous) {
            states.add(state);
        }
        Collections.reverse(states);
        return states;
    }

    public final List<String> turns() {
        List<String> turns = new ArrayList<>();
        for (State state : history()) {
            if (state.length > 0) {
                turns.add(state.lastTurn);
            }
        }
        return turns;
    }

    public final boolean hasUsualStart() {
        return upTo(0).exactPosition().equals(variant().startPosition());
    }

    /** A game that begins at this position. */
    public final State withoutHistory() {
        return rules.from(exactPosition());
    }

    /** The same game under other rules; if they forbid one of its turns, its last position alone. */
    public final State under(RuleSet other) {
        State replayed = other.from(upTo(0).exactPosition());
        try {
            for (String turn : turns()) {
                replayed = replayed.playIgnoringDraw(turn);
            }
            return replayed;
        } catch (InputException forbidden) {
            return other.from(exactPosition());
        }
    }

    /** Whether this is one turn on from a game that stands like {@code earlier}. */
    public final boolean follows(State earlier) {
        return previous != null
                && previous.length == earlier.length
                && previous.position().equals(earlier.position());
    }

    /** After how many turns the game was first drawn, if it went on all the same; otherwise -1. */
    public final int ignoredDrawAt() {
        int first = -1;
        for (State earlier = previous; earlier != null; earlier = earlier.previous) {
            first = earlier.result().isDraw() ? earlier.length : first;
        }
        return first;
    }
}
