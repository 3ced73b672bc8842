package muehle.engine.search;

import java.util.ArrayList;
import java.util.List;
import muehle.engine.rules.Turn;
import muehle.engine.rules.TurnCodes;

/** The best line found from each ply of a search. */
public final class Lines {
    public static final int MAX_DEPTH = 48;

    /** Beyond the depth only captures are followed, and a game has at most 13. */
    public static final int MAX_PLY = MAX_DEPTH + 16;

    /** A row for each ply, ended by a 0. */
    private final int[] turns = new int[MAX_PLY * MAX_PLY];

    public void clear(int ply) {
        turns[ply * MAX_PLY] = 0;
    }

    /** The line from this ply is now a turn and the line found after it. */
    public void extend(int ply, int turn) {
        int to = ply * MAX_PLY;
        turns[to] = turn;
        for (int from = to + MAX_PLY; turns[to] != 0; from++) {
            turns[++to] = turns[from];
        }
    }

    /** A turn at the root, and the line found after it. */
    public List<Turn> after(Turn first) {
        List<Turn> line = new ArrayList<>();
        line.add(first);
        for (int i = MAX_PLY; turns[i] != 0; i++) {
            line.add(TurnCodes.decode(turns[i]));
        }
        return line;
    }
}
