package muehle.engine.analysis;

/** What a turn did to the value of the game. */
public enum Grade {
    OK("ok"),
    /** It may have thrown something away, but the review cannot tell. */
    RISKY("risky"),
    MISSED_WIN("missed-win"),
    LOSING("losing");

    /** From this chance of having thrown value away, in thousandths, a turn is called a mistake. */
    private static final int MISTAKE = 500;

    private static final int DOUBT = 200;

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

    static Grade of(Chances played, Chances alternative) {
        int damage = damage(played, alternative);
        if (damage < MISTAKE) {
            return damage < DOUBT ? OK : RISKY;
        }
        int addedLoss = played.loss() - alternative.loss();
        return addedLoss >= MISTAKE || 2 * addedLoss >= damage ? LOSING : MISSED_WIN;
    }

    /** About the chance that the played turn is worth less than its alternative. */
    static int damage(Chances played, Chances alternative) {
        return Math.max(0, played.loss() - alternative.loss()) + Math.max(0, alternative.win() - played.win());
    }
}
