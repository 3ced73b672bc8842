package muehle.app.study;

import java.util.List;
import muehle.engine.rules.Game;
import muehle.engine.rules.Turn;
import org.jspecify.annotations.Nullable;

/** A game, one side line that was tried in it, and the place on either that the board shows. */
public final class Explorer {
    /** Whether turns at the end make the game longer, as on a board that began without any. */
    private final boolean growing;

    private Game game;
    private @Nullable Game sideLine;
    private int fork;
    private Game shown;
    private boolean onSideLine;

    Explorer(Game game) {
        this.game = game;
        shown = game;
        growing = game.length() == 0;
    }

    public Game game() {
        return game;
    }

    public Game shown() {
        return shown;
    }

    public @Nullable Game sideLine() {
        return sideLine;
    }

    /** How many turns the side line shares with the game. */
    public int fork() {
        return fork;
    }

    public boolean isOnSideLine() {
        return onSideLine;
    }

    /** The whole line on which the shown position lies. */
    public Game line() {
        return onSideLine && sideLine != null ? sideLine : game;
    }

    /** Shows the game, or its side line, after some turns. */
    void show(int turns, boolean aside) {
        onSideLine = aside && sideLine != null && turns > fork;
        shown = line().upTo(Math.max(0, turns));
    }

    /** Plays a legal turn: along the line if that goes on with it, else as a side line. */
    void play(Turn turn) {
        int length = shown.length();
        if (length < line().length() && turn.equals(line().upTo(length + 1).lastTurn())) {
            show(length + 1, onSideLine);
        } else if (growing && !onSideLine && length == game.length()) {
            game = shown.play(turn);
            show(length + 1, false);
        } else {
            fork = onSideLine ? fork : length;
            sideLine = shown.play(turn);
            show(length + 1, true);
        }
    }

    /** Makes a side line of {@code turns} after the game's first {@code start} turns, and shows its first. */
    void branch(int start, List<Turn> turns) {
        Game line = game.upTo(start);
        for (Turn turn : turns) {
            line = line.playIgnoringDraw(turn);
        }
        fork = start;
        sideLine = line;
        show(start + 1, true);
    }
}
