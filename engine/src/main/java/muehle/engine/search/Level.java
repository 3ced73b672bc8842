package muehle.engine.search;

import org.jspecify.annotations.Nullable;

/** The computer's levels, weakest first. */
public enum Level {
    EASY("easy"),
    MEDIUM("medium"),
    HARD("hard"),
    MASTER("master");

    private final String id;

    Level(String id) {
        this.id = id;
    }

    /** The level's name in the protocol, in links and in stored data. */
    public String id() {
        return id;
    }

    public static @Nullable Level withId(String id) {
        for (Level level : values()) {
            if (level.id.equals(id)) {
                return level;
            }
        }
        return null;
    }
}
