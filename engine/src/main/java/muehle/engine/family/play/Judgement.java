package muehle.engine.family.play;

import muehle.engine.family.Masks;
import muehle.engine.family.Moves;
import muehle.engine.rules.Bits;

/** The search's opinion of a position: stones, mills about to close, and room to move. */
final class Judgement {
    static final int STONE = 100;

    private static final int ROOM = 6;
    private static final int ROOM_WHILE_PLACING = 9;
    private static final int STUCK_STONE = 6;
    private static final int IN_MILL = 3;
    private static final int THREAT = 22;
    private static final int PAIR = 8;
    private static final int DOUBLE_THREAT = 55;
    private static final int FLIGHT = 90;

    private final Moves moves;
    private final Masks masks;

    Judgement(Moves moves) {
        this.moves = moves;
        masks = moves.masks;
    }

    /** The score for the side to move, whose stones are {@code own}. */
    int of(int own, int other, int ownHand, int otherHand) {
        int empty = masks.all & ~(own | other);
        int threats = moves.threats(other, otherHand, empty);
        int ownThreats = moves.threats(own, ownHand, empty);
        boolean placing = ownHand + otherHand > 0;
        int free = masks.neighbours(empty);
        int score = worth(own, ownHand, empty, free, placing)
                - worth(other, otherHand, empty, free, placing)
                + THREAT * (Bits.count(ownThreats) - Bits.count(threats));
        // One turn blocks only one of two threats.
        return ownThreats == 0 && (threats & threats - 1) != 0 ? score - DOUBLE_THREAT : score;
    }

    private int worth(int stones, int hand, int empty, int free, boolean placing) {
        int closers = masks.closers(stones);
        int score = STONE * (Bits.count(stones) + hand)
                + IN_MILL * Bits.count(closers & stones)
                + PAIR * Bits.count(closers & empty);
        if (moves.flies(stones, hand)) {
            return score + FLIGHT;
        }
        int room = Bits.count(masks.neighbours(stones) & empty) + Bits.count(stones & free);
        return score + (placing ? ROOM_WHILE_PLACING : ROOM) * room - STUCK_STONE * Bits.count(stones & ~free);
    }
}
