package muehle.app.board;

import muehle.app.text.Phrase;

/**
 * A remark on a point.
 *
 * @param label up to three characters for a badge; without any, the point is ringed
 * @param solid whether the badge is filled, for what is certain, or hollow and dashed
 * @param spoken what a screen reader adds to the point's name
 */
public record Note(int point, Tone tone, String label, boolean solid, Phrase spoken) {}
