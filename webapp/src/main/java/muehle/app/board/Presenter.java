package muehle.app.board;

import java.util.List;
import java.util.function.Consumer;
import muehle.app.link.Link;
import muehle.app.text.Phrase;
import muehle.engine.game.State;
import muehle.engine.game.Variant;
import muehle.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/** One game's input and sentences on the page. */
public interface Presenter {
    Variant variant();

    /** Input that passes each finished, legal turn on; the receiver then offers or locks the next state. */
    TurnInput input(Consumer<String> onTurn);

    /** The last turn in a sentence or two; there is one. */
    Phrase lastTurn(State game);

    /** Why a game that is over on the board has ended. */
    Phrase ending(State game);

    /** What a player should know while the computer thinks; usually nothing. */
    Phrase whileWaiting(State game);

    /** How many stones the last turn took from the opponent. */
    int taken(State game);

    /** The fewest stones whose loss a coach should mention. */
    int noticeableLoss();

    /** What the status says before a player's first turn, given the usual prompt; it should tell the goal. */
    default Phrase opening(Phrase prompt) {
        return prompt;
    }

    /** The id of the lesson for what went wrong in a lost game; empty if none fits. */
    default String lessonAfterLoss(State game, Side winner) {
        return "";
    }

    /** The same text for a position and its mirror images. Draws are stored by it, so it must not change. */
    default String positionKey(State game) {
        return game.position();
    }

    /** The address of a board on which to set up a position, beginning with this one; null if the game has none. */
    default @Nullable Link setUp(State game) {
        return null;
    }

    /** The address of the opening explorer, as near to this position as it reaches; null if the game has none. */
    default @Nullable Link openings(State game) {
        return null;
    }

    /** The parts of a game in their order; none if it has no distinct ones. */
    default List<Phase> phases() {
        return List.of();
    }
}
