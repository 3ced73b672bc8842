package muehle.engine.search;

import java.util.List;
import muehle.engine.rules.Turn;

/**
 * What a search has found so far.
 *
 * @param score see {@link Score}
 * @param line the expected turns, of which there is at least one
 */
public record Report(int depth, int nodes, int millis, int score, List<Turn> line) {}
