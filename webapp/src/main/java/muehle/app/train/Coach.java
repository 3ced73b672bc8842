package muehle.app.train;

import java.util.List;
import muehle.app.text.Phrase;
import muehle.engine.game.BoardAnnotation;
import muehle.engine.game.State;
import muehle.engine.puzzle.Answer;
import muehle.engine.puzzle.Task;

/** Gives an exercise its words, and hears how it goes. */
interface Coach {
    Phrase title();

    /** The idea that an example shows. Whoever has not watched that is told before the question. */
    default Phrase idea() {
        return Phrase.NONE;
    }

    /** What to draw on the board, in the example or in the task. */
    default List<BoardAnnotation> figures(State shown, boolean inExample) {
        return List.of();
    }

    /** What to do, after {@code found} right turns. */
    Phrase question(int found);

    /** Why a try is wrong, apart from its refutation. */
    Phrase objection(Task task, Answer wrong, int found);

    /** What has been achieved, now that the point is made. */
    Phrase praise(State end);

    /** The player has tried a wrong turn or taken a hint. */
    default void stumbled() {}

    default void solved(boolean unaided) {}
}
