package muehle.engine.search;

/**
 * What one search has learnt about positions that it may reach again by another order of turns. An entry is four
 * ints: the two halves of the whole key, so that no two positions are ever confused, the score, and the rest.
 *
 * <pre>
 *  31    24 23   22 21    15 14    0
 *  | search | bound | depth  | turn  |
 * </pre>
 */
public final class Transpositions {
    private static final int AT_LEAST = 1;
    private static final int AT_MOST = 2;

    private static final int ENTRIES = 1 << 17;

    private int[] entries = new int[4 * ENTRIES];
    private int search;

    /** Voids all entries: their scores depend on the rules and repetitions of the game that was searched. */
    public void forget() {
        search++;
        if (search == 128) {
            entries = new int[entries.length];
            search = 1;
        }
    }

    public static int slot(int ownKey, int otherKey) {
        return 4 * (Dice.mix(ownKey ^ Dice.mix(otherKey)) & ENTRIES - 1);
    }

    public boolean holds(int slot, int ownKey, int otherKey) {
        return entries[slot] == ownKey && entries[slot + 1] == otherKey && entries[slot + 3] >> 24 == search;
    }

    public int turn(int slot) {
        return entries[slot + 3] & 0x7FFF;
    }

    public int score(int slot, int ply) {
        return shiftMate(entries[slot + 2], -ply);
    }

    /** Whether the entry answers a search of this depth that only asks if the score reaches {@code beta}. */
    public boolean decides(int slot, int depth, int beta, int ply) {
        int rest = entries[slot + 3];
        return (rest >> 15 & 0x7F) >= depth && (rest >> 22 & (score(slot, ply) >= beta ? AT_LEAST : AT_MOST)) != 0;
    }

    /** Remembers what a search between {@code alpha} and {@code beta} has found, in place of any earlier entry. */
    public void store(int ownKey, int otherKey, int turn, int depth, int alpha, int beta, int score, int ply) {
        int slot = slot(ownKey, otherKey);
        int bound = (score > alpha ? AT_LEAST : 0) | (score < beta ? AT_MOST : 0);
        entries[slot] = ownKey;
        entries[slot + 1] = otherKey;
        entries[slot + 2] = shiftMate(score, ply);
        entries[slot + 3] = search << 24 | bound << 22 | depth << 15 | turn;
    }

    /** A stored mate counts its turns from the position itself, not from the root. */
    private static int shiftMate(int score, int turns) {
        if (!Score.isMate(score)) {
            return score;
        }
        return score > 0 ? score + turns : score - turns;
    }
}
