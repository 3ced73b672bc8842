package muehle.engine.search;

/** When a search must stop; the first limit reached counts. Each is {@link #NONE} or positive. */
public record Limits(int millis, int depth, int nodes) {
    public static final int NONE = Integer.MAX_VALUE;

    /** No limit given: the level plays as it does in the page. */
    public static final Limits LEVEL_DEFAULT = new Limits(NONE, NONE, NONE);

    public static Limits ofMillis(int millis) {
        return new Limits(millis, NONE, NONE);
    }

    public static Limits ofDepth(int depth) {
        return new Limits(NONE, depth, NONE);
    }

    public static Limits ofNodes(int nodes) {
        return new Limits(NONE, NONE, nodes);
    }
}
