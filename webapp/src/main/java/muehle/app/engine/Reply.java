package muehle.app.engine;

import muehle.app.text.Phrase;

/** Hears what becomes of one request: after {@link #done}, {@link #failed} or a cancellation, nothing more. */
public interface Reply {
    /** The engine's code and data are still arriving; 100 once they are there. */
    default void loading(int percent) {}

    /** A line before the last. If the engine had to be restarted, the lines begin again from the first. */
    default void line(String line) {}

    /** How long the engine may be silent before it is taken for dead. */
    default int patienceMillis() {
        return 6000;
    }

    /** The last line. */
    void done(String line);

    /** No answer will come, for a reason that is a whole sentence. */
    void failed(Phrase reason);
}
