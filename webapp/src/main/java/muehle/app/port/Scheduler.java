package muehle.app.port;

/** Time. */
public interface Scheduler {
    /** Milliseconds since 1970. */
    double now();

    /** Runs a task later, unless the returned action cancels it first. */
    Runnable after(int millis, Runnable task);
}
