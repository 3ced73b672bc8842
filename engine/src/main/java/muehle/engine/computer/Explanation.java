package muehle.engine.computer;

import java.util.List;

/**
 * The visible point of a turn.
 *
 * @param reason a word that the catalogues have a sentence for, under {@code hint.reason.}
 * @param details the points, pits or numbers that the sentence speaks of
 * @param rank among equally good turns, a hint shows the one with the lowest
 */
public record Explanation(String reason, List<String> details, int rank) {}
