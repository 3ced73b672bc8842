package muehle.engine.search;

/** Counts one search's nodes and time against its limits. */
public final class Budget {
    private static final int NODES_PER_CLOCK_READING = 1024;

    private final Clock clock;
    private final Limits limits;
    private final double start;
    private int nodes;
    private boolean binding;
    private boolean spent;

    public Budget(Clock clock, Limits limits) {
        this.clock = clock;
        this.limits = limits;
        this.start = clock.millis();
    }

    /** Lets the limits count from now on. The first depth is free, so that there always is a turn to play. */
    public void bind() {
        binding = true;
    }

    /** Counts a node, unless a limit is reached. */
    public boolean allowsNode() {
        if (binding && (nodes >= limits.nodes() || ((nodes & NODES_PER_CLOCK_READING - 1) == 0 && isLate()))) {
            spent = true;
            return false;
        }
        nodes++;
        return true;
    }

    public boolean isSpent() {
        return spent;
    }

    public int nodes() {
        return nodes;
    }

    public int millis() {
        return (int) (clock.millis() - start);
    }

    private boolean isLate() {
        return (limits.millis() != Limits.NONE && millis() >= limits.millis()) || clock.isInterrupted();
    }
}
