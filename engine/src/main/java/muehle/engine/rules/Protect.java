package muehle.engine.rules;

/** The house rule for which stones a mill may take. */
public enum Protect {
    /** Stones in mills only when all are in mills. */
    USUAL,
    /** Never a stone in a mill, even if the mill then takes nothing. */
    ALWAYS,
    /** Any stone. */
    NEVER;

    public static Protect named(String id) {
        return id.equals("always") ? ALWAYS : id.equals("never") ? NEVER : USUAL;
    }

    public String id() {
        return this == ALWAYS ? "always" : this == NEVER ? "never" : "usual";
    }

    public int takeable(int stones, int inMills) {
        int loose = stones & ~inMills;
        return this == NEVER || (this == USUAL && loose == 0) ? stones : loose;
    }
}
