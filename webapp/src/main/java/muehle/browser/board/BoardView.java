package muehle.browser.board;

import java.util.function.IntConsumer;
import muehle.app.board.Scene;
import muehle.app.settings.Settings;
import muehle.app.text.Texts;
import muehle.browser.dom.El;
import org.jspecify.annotations.Nullable;

/** Draws the scenes of one kind of board, and takes the taps on them. */
public interface BoardView {
    /** An element of class {@code board}. Its buttons are one tab stop. */
    El element();

    /** What lies beside the name of the player below the board, or above it. */
    El tray(boolean near);

    /** Shows a scene; {@code before} is the one to move on from, or null for a cut. */
    void show(Scene scene, @Nullable Scene before);

    /** Runs what tells of the latest scene, once the board has got that far. */
    default void caption(Runnable words) {
        words.run();
    }

    /** Ends what is still in motion, so that its caption and sounds do not reach the next screen. */
    default void stop() {}

    /** For how long the board still shows earlier turns, if that is more than a moment. */
    default int millisInMotion() {
        return 0;
    }

    /** Sounds what has moved, and gives the seconds until it is over. */
    double sound(Scene before, Scene after, Sounds sounds);

    /** Moves the focus, each part -1, 0 or 1; with no direction, back to the board. */
    void step(int right, int up);

    /** Makes a board when it is first shown. */
    @FunctionalInterface
    interface Maker {
        BoardView make(Texts texts, Settings settings, IntConsumer onTap);
    }
}
