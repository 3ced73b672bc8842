package muehle.engine.master;

import java.util.List;
import muehle.engine.rules.Position;
import muehle.engine.rules.Turn;

/** A turn at the root, with what the search has found out about it. */
final class Candidate {
    final Turn turn;
    final Position next;
    /** Whether the rules or a table give its value, so that searching deeper changes nothing. */
    final boolean settled;

    /** Exact for the best turn and when all are assessed; otherwise perhaps only an upper bound. */
    int score;

    List<Turn> line;

    Candidate(Turn turn, Position next, boolean settled) {
        this.turn = turn;
        this.next = next;
        this.settled = settled;
        line = List.of(turn);
    }
}
