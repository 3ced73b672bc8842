package muehle.engine.search;

import java.util.ArrayList;
import java.util.List;
import muehle.engine.rules.Turn;
import muehle.engine.rules.TurnCodes;

/** The best line found from each ply of a search. */
public final class Lines {
    private final int maxPly;

    /** A row for each ply, ended by a 0. */
    private final int[] turns;

    public Lines(int maxPly) {
        this.maxPly = maxPly;
        turns = new int[maxPly * maxPly];
    }

    public void clear(int ply) {
        turns[ply * maxPly] = 0;
    }

    /** The line from this ply is now a turn and the line found after it. */
    public void extend(int ply, int turn) {
        int to = ply * maxPly;
        turns[to] = turn;
        for (int from = to + maxPly; turns[to] != 0; from++) {
            turns[++to] = turns[from];
        }
    }

    /** A turn at the root, and the line found after it. */
    public List<Turn> after(Turn first) {
        List<Turn> line = new ArrayList<>();
        line.add(first);
        for (int i = maxPly; turns[i] != 0; i++) {
            line.add(TurnCodes.decode(turns[i]));
        }
        return line;
    }
}
