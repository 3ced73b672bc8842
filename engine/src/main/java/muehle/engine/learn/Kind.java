package muehle.engine.learn;

import org.jspecify.annotations.Nullable;

/** What a puzzle is about. */
public enum Kind {
    WIN("win"),
    DEFENCE("defence"),
    BLOCKADE("blockade"),
    RUNNING_MILL("running"),
    PLACING_TRAP("placing"),
    FLYING("flying");

    private final String id;

    Kind(String id) {
        this.id = id;
    }

    /** The name in the data and in the catalogues. */
    public String id() {
        return id;
    }

    public static @Nullable Kind withId(String id) {
        for (Kind kind : values()) {
            if (kind.id.equals(id)) {
                return kind;
            }
        }
        return null;
    }
}
