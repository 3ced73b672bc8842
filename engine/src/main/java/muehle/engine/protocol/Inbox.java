package muehle.engine.protocol;

import java.util.List;
import muehle.engine.search.Clock;
import org.jspecify.annotations.Nullable;

/**
 * Lets a search hear {@code stop} without a thread of the engine's own. Make the engine with this as its clock and
 * hand it its lines through {@link #deliver}; whenever a search looks at the time, it also looks at what has arrived.
 */
public final class Inbox implements Clock {
    /** The host's queue of input. */
    @FunctionalInterface
    public interface Arrivals {
        /** The line so many places after the one being delivered, from 0; null if it has not come. It stays queued. */
        @Nullable
        String peek(int index);
    }

    private final Clock time;
    private final Arrivals arrivals;

    /** Null except during {@code go}. */
    private @Nullable Protocol searching;

    private boolean infinite;

    /** The lines ahead that are known not to end the search. An infinite search has answered them. */
    private int seen;

    public Inbox(Clock time, Arrivals arrivals) {
        this.time = time;
        this.arrivals = arrivals;
    }

    /** Like {@link Protocol#accept}. */
    public boolean deliver(Protocol engine, String line) {
        if (infinite && seen > 0) {
            seen--;
            return true;
        }
        List<String> words = Protocol.words(line);
        searching = words.indexOf("go") == 0 ? engine : null;
        infinite = words.contains(GoText.INFINITE);
        seen = 0;
        return engine.accept(line);
    }

    @Override
    public double millis() {
        return time.millis();
    }

    /** A search with limits ends early only at {@code stop}, so that a script may send its lines all at once. */
    @Override
    public boolean isInterrupted() {
        Protocol engine = searching;
        while (engine != null) {
            String line = arrivals.peek(seen);
            if (line == null) {
                return false;
            }
            List<String> words = Protocol.words(line);
            if (!words.isEmpty() && !words.get(0).equals("isready")) {
                return infinite || words.get(0).equals("stop");
            }
            seen++;
            if (infinite) {
                engine.accept(line);
            }
        }
        return false;
    }
}
