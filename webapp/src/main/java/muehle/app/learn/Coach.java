package muehle.app.learn;

import muehle.app.text.Phrase;
import muehle.engine.rules.Game;

/** Gives an exercise its words, and hears how it goes. */
interface Coach {
    Phrase title();

    /** What to do, after {@code found} right turns. */
    Phrase question(int found);

    /** Why a first try is wrong, apart from its refutation. */
    Phrase objection();

    /** What has been achieved, now that the point is made. */
    Phrase praise(Game end);

    /** The player has tried a wrong turn or taken a hint. */
    void stumbled();

    void solved(boolean unaided);
}
