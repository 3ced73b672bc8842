package muehle.engine.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rules, a start position and the turns played; all else is derived. A game never changes: playing gives a new one
 * that shares its past, so undo cannot leave a stale repetition or quiet count.
 */
public final class Game {
    private final Rules rules;
    private final Position position;
    private final @Nullable Game previous;
    private final @Nullable Turn lastTurn;
    private final int length;
    private final Outcome outcome;

    private Game(Rules rules, Position position, @Nullable Game previous, @Nullable Turn lastTurn) {
        this.rules = rules;
        this.position = position;
        this.previous = previous;
        this.lastTurn = lastTurn;
        this.length = previous == null ? 0 : previous.length + 1;
        this.outcome = judge();
    }

    public static Game start(Rules rules) {
        return from(rules, Position.START);
    }

    public static Game from(Rules rules, Position start) {
        return new Game(rules, start, null, null);
    }

    /** The game after a turn. An illegal turn is refused with an {@link InputException} that gives the reason. */
    public Game play(Turn turn) {
        if (outcome.isOver()) {
            throw IllegalTurns.gameOver();
        }
        return playIgnoringDraw(turn);
    }

    /** Like {@link #play}, but goes on after a draw, as the records of programs that draw later do. */
    public Game playIgnoringDraw(Turn turn) {
        if (outcome.winner() != null) {
            throw IllegalTurns.gameOver();
        }
        if (!position.turns(rules).contains(turn)) {
            throw IllegalTurns.explain(Arrangement.of(position), false, position.turns(rules), turn, Board::name);
        }
        return new Game(rules, position.after(turn), this, turn);
    }

    /** The game as it stood after its first {@code turns} turns. */
    public Game upTo(int turns) {
        Game game = this;
        while (game.length > turns && game.previous != null) {
            game = game.previous;
        }
        return game;
    }

    public Rules rules() {
        return rules;
    }

    public Position position() {
        return position;
    }

    public Position startPosition() {
        return upTo(0).position;
    }

    /** How many turns have been played. */
    public int length() {
        return length;
    }

    public @Nullable Turn lastTurn() {
        return lastTurn;
    }

    public List<Turn> turns() {
        List<Turn> turns = new ArrayList<>();
        for (Game game = this; game != null && game.lastTurn != null; game = game.previous) {
            turns.add(game.lastTurn);
        }
        Collections.reverse(turns);
        return turns;
    }

    /** The turns that {@link #play} accepts: none in a finished game. */
    public List<Turn> legalTurns() {
        return outcome.isOver() ? new ArrayList<>() : position.turns(rules);
    }

    public Outcome outcome() {
        return outcome;
    }

    /** After how many turns the game was first drawn, if it went on all the same; otherwise -1. */
    public int ignoredDrawAt() {
        int first = -1;
        for (Game earlier = previous; earlier != null; earlier = earlier.previous) {
            first = earlier.outcome.isDraw() ? earlier.length : first;
        }
        return first;
    }

    /** The positions that can still recur, oldest first and the present one last. */
    public List<Position> repeatablePositions() {
        List<Position> positions = new ArrayList<>();
        // The cap keeps a long record that ignores draws linear in time.
        int reach = Math.min(position.quiet(), rules.drawAfter());
        for (Game game = this; game != null && positions.size() <= reach; game = game.previous) {
            positions.add(game.position);
        }
        Collections.reverse(positions);
        return positions;
    }

    /** How often the present position has stood on the board, now included. */
    public int occurrences() {
        int count = 0;
        for (Position earlier : repeatablePositions()) {
            count += position.repeats(earlier) ? 1 : 0;
        }
        return count;
    }

    private Outcome judge() {
        boolean whiteMoves = position.side() == Side.WHITE;
        if (position.stonesLeft(position.side()) < 3) {
            return whiteMoves ? Outcome.BLACK_WINS_ON_STONES : Outcome.WHITE_WINS_ON_STONES;
        }
        if (position.stonesLeft(position.side().opponent()) < 3) {
            return whiteMoves ? Outcome.WHITE_WINS_ON_STONES : Outcome.BLACK_WINS_ON_STONES;
        }
        if (position.turns(rules).isEmpty()) {
            return whiteMoves ? Outcome.BLACK_WINS_BY_BLOCKADE : Outcome.WHITE_WINS_BY_BLOCKADE;
        }
        if (occurrences() >= 3) {
            return Outcome.DRAW_BY_REPETITION;
        }
        return position.quiet() >= rules.drawAfter() ? Outcome.DRAW_BY_LIMIT : Outcome.ONGOING;
    }
}
