package muehle.engine.games.nine.proof;

/**
 * Ribbon retrieval: one bit for each of a set of keys, in little more than a bit each and without the keys. A key
 * picks a band of neighbouring words and a mask, and its bit is the parity under that mask. Other keys get arbitrary
 * bits.
 */
public final class Ribbon {
    /** The room that a ribbon wastes falls with the width of its band: one word would waste a twelfth. */
    public static final int WIDEST_BAND = 8;

    private final int level;
    private final long[] words;

    /**
     * Wraps at least one word.
     *
     * @param level makes the ribbons of one set of keys independent of each other
     */
    public Ribbon(int level, long[] words) {
        this.level = level;
        this.words = words;
    }

    public boolean get(long key) {
        long seed = seed(key);
        int start = start(seed);
        long masked = 0;
        for (int i = 0; i < band(); i++) {
            masked ^= words[start + i] & mask(seed, i);
        }
        return (Long.bitCount(masked) & 1) != 0;
    }

    /** Writes the mask of a key, and tells at which word it begins. */
    public int equation(long key, long[] mask) {
        long seed = seed(key);
        for (int i = 0; i < WIDEST_BAND; i++) {
            mask[i] = i < band() ? mask(seed, i) : 0;
        }
        return start(seed);
    }

    private int band() {
        return Math.min(WIDEST_BAND, words.length);
    }

    /** The length counts too, so that a ribbon that cannot be solved gets a fresh chance at the next one. */
    private long seed(long key) {
        return Query.mix(key + level + ((long) words.length << Integer.SIZE));
    }

    private int start(long seed) {
        return (int) ((seed >>> Integer.SIZE) * (words.length - band() + 1) >>> Integer.SIZE);
    }

    private static long mask(long seed, int word) {
        return Query.mix(seed + word);
    }
}
