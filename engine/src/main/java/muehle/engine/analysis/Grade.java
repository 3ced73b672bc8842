package muehle.engine.analysis;

import muehle.engine.computer.TurnValue;

/** What a turn did to the value of the game. */
public enum Grade {
    OK("ok"),
    /** It may have thrown something away, but the review cannot tell. */
    RISKY("risky"),
    MISSED_WIN("missed-win"),
    LOSING("losing");

    /**
     * From this damage, in thousandths, a turn is called a mistake. It lies well above a half because hindsight is
     * one-sided: the game refutes the played turn, but never its alternative.
     */
    static final int MISTAKE = 700;

    private static final int DOUBT = 250;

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
        return 2 * addedLoss >= Math.min(damage, TurnValue.CERTAIN) ? LOSING : MISSED_WIN;
    }

    /** About the chance that the played turn is worth less than its alternative. */
    static int damage(Chances played, Chances alternative) {
        return Math.max(0, played.loss() - alternative.loss()) + Math.max(0, alternative.win() - played.win());
    }
}
