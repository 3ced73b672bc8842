package muehle.engine.analysis;

/** What a turn did to the value of the game. */
public enum Grade {
    OK("ok"),
    /** It may have thrown something away, but the review cannot tell. */
    RISKY("risky"),
    MISSED_WIN("missed-win"),
    LOSING("losing");

    private final String id;

    Grade(String id) {
        this.id = id;
    }

    /** The grade's word in the protocol and on the command line. */
    public String id() {
        return id;
    }

    public boolean isMistake() {
        return this == MISSED_WIN || this == LOSING;
    }
}
