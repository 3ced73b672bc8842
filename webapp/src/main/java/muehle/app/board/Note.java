package muehle.app.board;

import muehle.app.text.Phrase;
import muehle.engine.rules.Turn;

/**
 * A remark on a point.
 *
 * @param label up to three characters for a badge; without any, the point is ringed
 * @param solid whether the badge is filled, for what is certain, or hollow and dashed
 * @param spoken what a screen reader adds to the point's name
 * @param towards a linked point, to put the badge on the line that leads there; else {@link Turn#NONE}
 */
public record Note(int point, Tone tone, String label, boolean solid, Phrase spoken, int towards) {
    /** A remark on the point itself. */
    public Note(int point, Tone tone, String label, boolean solid, Phrase spoken) {
        this(point, tone, label, solid, spoken, Turn.NONE);
    }
}
