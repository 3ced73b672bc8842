package muehle.tools.puzzles;

import muehle.engine.rules.Bits;
import muehle.engine.rules.Board;
import muehle.engine.rules.TurnCodes;
import muehle.engine.search.Dice;

/**
 * Places stones as a club player might. It closes and blocks mills, and otherwise picks at random: each free neighbour
 * makes a point four times as likely, and each opposing one twice. Minding double threats did not make it err less.
 */
final class SensiblePlayer {
    /** What a stone is worth, as a power of two of the likelihood: so much that room hardly ever outweighs it. */
    private static final int STONE = 24;

    private final Dice dice;
    private final int[] turns = new int[TurnCodes.MAX_TURNS];
    private final double[] weights = new double[TurnCodes.MAX_TURNS];
    private int count;

    SensiblePlayer(Dice dice) {
        this.dice = dice;
    }

    /** Weighs the placements of the owner of {@code own}. */
    void consider(int own, int other) {
        count = TurnCodes.generate(own, other, 1, false, turns, 0);
        for (int i = 0; i < count; i++) {
            int point = TurnCodes.moved(turns[i]);
            int theirs = other ^ TurnCodes.taken(turns[i]);
            int empty = Board.ALL & ~(own | point | theirs);
            int stones = (theirs == other ? 0 : 1) - ((Board.millClosers(theirs) & empty) == 0 ? 0 : 1);
            int room = 2 * Bits.count(Board.neighbours(point) & empty) + Bits.count(Board.neighbours(point) & theirs);
            weights[i] = Math.scalb(1.0, STONE * stones + room);
        }
    }

    /** The code of one of the turns considered. Asked again, it gives another, so ask only while one is left. */
    int pick() {
        double total = 0;
        for (int i = 0; i < count; i++) {
            total += weights[i];
        }
        double rest = total * (dice.next() >>> 1) / (1L << 31);
        int picked = 0;
        while (picked < count - 1 && rest >= weights[picked]) {
            rest -= weights[picked++];
        }
        int turn = turns[picked];
        turns[picked] = turns[--count];
        weights[picked] = weights[count];
        return turn;
    }
}
