package muehle.app.study;

import java.util.List;
import muehle.app.json.Json;
import muehle.engine.game.State;
import org.jspecify.annotations.Nullable;

/** A game, one side line that was tried in it, and the place on either that the board shows. */
public final class Explorer {
    /** Whether turns at the end make the game longer, as on a board that began without any. */
    private final boolean growing;

    private State game;
    private @Nullable State sideLine;
    private int fork;

    /** After how many turns of the game the player left it for the side line. */
    private int origin;

    private State shown;
    private boolean onSideLine;

    Explorer(State game, boolean growing) {
        this.game = game;
        shown = game;
        this.growing = growing;
    }

    public State game() {
        return game;
    }

    public State shown() {
        return shown;
    }

    public @Nullable State sideLine() {
        return sideLine;
    }

    /** How many turns the side line shares with the game. */
    public int fork() {
        return fork;
    }

    int origin() {
        return origin;
    }

    boolean isGrowing() {
        return growing;
    }

    public boolean isOnSideLine() {
        return onSideLine;
    }

    /** The whole line on which the shown position lies. */
    public State line() {
        return onSideLine && sideLine != null ? sideLine : game;
    }

    /** Shows the game, or its side line, after some turns. */
    void show(int turns, boolean aside) {
        onSideLine = aside && sideLine != null && turns > fork;
        shown = line().upTo(Math.max(0, turns));
    }

    Json sideLineToJson() {
        State line = sideLine;
        return line == null
                ? new Json()
                : new Json()
                        .put("fork", fork)
                        .put("origin", origin)
                        .put("shown", onSideLine)
                        .put("turns", line.turns().subList(fork, line.length()));
    }

    /** Shows a turn, with the side line that {@link #sideLineToJson} wrote. */
    void restore(int turns, Json line) {
        if (line.has("turns")) {
            branch(line.count("fork"), line.texts("turns"));
            origin = line.count("origin");
        }
        show(turns, line.flag("shown"));
    }

    /** Plays a legal turn: along the line if that goes on with it, else as a side line. */
    void play(String turn) {
        int length = shown.length();
        if (length < line().length() && turn.equals(line().upTo(length + 1).lastTurn())) {
            show(length + 1, onSideLine);
        } else if (growing && !onSideLine && length == game.length()) {
            game = shown.play(turn);
            show(length + 1, false);
        } else {
            origin = onSideLine ? origin : length;
            fork = onSideLine ? fork : length;
            sideLine = shown.play(turn);
            show(length + 1, true);
        }
    }

    /** Makes a side line in place of the turn that follows the game's first {@code start}, and shows its first. */
    void branch(int start, List<String> turns) {
        State line = game.upTo(start);
        for (String turn : turns) {
            line = line.playIgnoringDraw(turn);
        }
        origin = start + 1;
        fork = start;
        sideLine = line;
        show(start + 1, true);
    }
}
