package muehle.engine.search;

import java.util.List;
import muehle.engine.rules.Game;

/** The knowledge behind hints, review and the analysis board. */
@FunctionalInterface
public interface Assessor {
    /** Assesses every legal turn, best first, within limits that hold for all of them together. */
    List<Assessment> assess(Game game, Limits limits);
}
