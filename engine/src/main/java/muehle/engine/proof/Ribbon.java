package muehle.engine.proof;

/**
 * Ribbon retrieval: one bit for each of a set of names, in little more than a bit each and without the names. A name
 * picks 64 neighbouring bits and a mask, and its bit is the parity under that mask. Other names get arbitrary bits.
 */
public final class Ribbon {
    private final int level;
    private final long[] words;

    /**
     * Wraps at least two words.
     *
     * @param level makes the ribbons of one set of names independent of each other
     */
    public Ribbon(int level, long[] words) {
        this.level = level;
        this.words = words;
    }

    public boolean get(long name) {
        int start = start(name);
        long window = words[start >> 6] >>> (start & 63) | words[(start >> 6) + 1] << 1 << (63 - (start & 63));
        return (Long.bitCount(window & mask(name)) & 1) != 0;
    }

    /** The first of the bits that this name reads. */
    public int start(long name) {
        return (int) ((Question.mix(name + 2L * level) >>> 32) * (words.length - 1) * Long.SIZE >>> 32);
    }

    /** Which of the 64 bits count; the first always does. */
    public long mask(long name) {
        return Question.mix(name + 2L * level + 1) | 1;
    }
}
