package muehle.engine.classic;

import muehle.engine.rules.Bits;
import muehle.engine.rules.Board;
import muehle.engine.rules.Threats;

/** The classic levels' opinion of a position: material, mills about to close, and freedom to move. */
final class Evaluation {
    static final int STONE = 100;

    /** Placing counts freedom highly, because a mill won by crowding one's stones ends in a blockade. */
    private static final int SLIDE_WHILE_PLACING = 28;

    private static final int SLIDE = 12;
    private static final int MILL = 15;
    private static final int STUCK_STONE = 20;
    private static final int THREAT = 25;
    private static final int MILL_AT_HAND = 50;

    /** Flying is worth more than the fourth stone, so the stronger side prepares its mills before it takes that one. */
    private static final int FLIGHT = 120;

    private static final int PAIR_AGAINST_FLYER = 30;

    private Evaluation() {}

    /** The score for the side to move, whose stones are {@code own}. */
    static int of(int own, int other, int ownHand, int otherHand, boolean flying) {
        int empty = Board.ALL & ~(own | other);
        int ownStones = Bits.count(own) + ownHand;
        int otherStones = Bits.count(other) + otherHand;
        boolean placing = otherHand > 0;
        boolean ownFlies = flying && ownStones == 3 && ownHand == 0;
        boolean otherFlies = flying && otherStones == 3 && otherHand == 0;
        int ownThreats = Threats.of(own, empty, ownFlies || ownHand > 0);
        int otherThreats = Threats.of(other, empty, otherFlies || otherHand > 0);
        int score = STONE * (ownStones - otherStones)
                + THREAT * (Bits.count(ownThreats) - Bits.count(otherThreats))
                + shape(own, empty, placing, ownFlies, otherFlies)
                - shape(other, empty, placing, otherFlies, ownFlies);
        if (ownThreats != 0) {
            return score + MILL_AT_HAND;
        }
        // One turn blocks only one of two threats.
        return (otherThreats & otherThreats - 1) != 0 ? score - MILL_AT_HAND : score;
    }

    private static int shape(int stones, int empty, boolean placing, boolean flies, boolean opponentFlies) {
        if (flies) {
            return FLIGHT;
        }
        int mills = MILL * Bits.count(Board.inMills(stones)) / 3;
        if (opponentFlies) {
            // Nobody can shut in a flyer or be shut in by three stones: only mills in the making count.
            return mills + PAIR_AGAINST_FLYER * Bits.count(Board.millClosers(stones) & ~stones);
        }
        return mills
                + (placing ? SLIDE_WHILE_PLACING : SLIDE) * Board.slides(stones, empty)
                - STUCK_STONE * Bits.count(stones & ~Board.neighbours(empty));
    }
}
