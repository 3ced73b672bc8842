package muehle.engine.search;

/** The platform's time, passed in so that the engine stays neutral and tests stay exact. */
@FunctionalInterface
public interface Clock {
    /** Milliseconds since any fixed moment. */
    double millis();

    /** Whether the search under way should end as if its time were up. It is asked about once a thousand nodes. */
    default boolean isInterrupted() {
        return false;
    }
}
