package muehle.engine.games.nine.master;

import muehle.engine.games.nine.network.Forecaster;
import muehle.engine.games.nine.tables.Openings;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Position;

/** The exact values of the first turns, straight from the opening tables. They hold under the 50-turn limit. */
public final class OpeningBook {
    private final Knowledge knowledge;
    private final Forecaster forecaster;

    public OpeningBook(Knowledge knowledge) {
        this.knowledge = knowledge;
        forecaster = new Forecaster(knowledge.network());
    }

    public boolean knows(Position position, boolean flying) {
        return position.unplaced() > 0
                && knowledge
                        .openings(flying)
                        .covers(Bits.count(position.own()), Bits.count(position.other()), position.unplaced());
    }

    /** For the mover of a position that it {@link #knows}: 1 for a win, 0 for a draw, -1 for a loss. */
    public int result(Position position, boolean flying) {
        return knowledge.openings(flying).value(position.own(), position.other(), position.unplaced(), forecaster)
                - Openings.DRAWN;
    }
}
