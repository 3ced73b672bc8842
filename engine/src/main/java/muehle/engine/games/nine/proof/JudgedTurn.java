package muehle.engine.games.nine.proof;

/** What is known of one of our turns. The policy reuses these, since a walk asks it a billion times. */
final class JudgedTurn {
    /** A loss weighs this many wins. */
    private static final int CAUTION = 6;

    int turn;
    int scoredTurn;

    /** The chances that the game is won and lost for us after the turn. */
    double win;

    double loss;

    /** The logarithm of the odds of that loss, in the network's unit. */
    int risk;

    /** What the win is worth: a little more as its next capture is nearer. */
    double worth;

    /** The square root of the turns to the next capture; 0 while placing, and for a capture. */
    double rootOfDistance;

    boolean searched;

    /** Whether it is already chosen or vetoed. */
    boolean tried;

    double merit() {
        return tried ? Double.NEGATIVE_INFINITY : win * worth - CAUTION * loss;
    }
}
