package muehle.tools.proof;

import muehle.engine.proof.Ribbon;

/** Makes a {@link Ribbon}: each name is an equation over its bits, and Gaussian elimination stays within a band. */
final class RibbonSolver {
    /** After a failure the ribbon grows by one word in this many. */
    private static final int GROWTH = 200;

    private final long[] words;
    private final Ribbon ribbon;
    /** For each bit, the equation that begins there, if any. */
    private final long[] masks;

    private final boolean[] parities;

    private RibbonSolver(int level, int length) {
        words = new long[length];
        ribbon = new Ribbon(level, words);
        masks = new long[length * Long.SIZE];
        parities = new boolean[masks.length];
    }

    /** The words of about the shortest ribbon that gives these names their bits. */
    static long[] solve(int level, long[] ones, long[] zeros) {
        int least = (ones.length + zeros.length) / Long.SIZE + 2;
        for (int length = least; length < 2 * least + Long.SIZE; length += length / GROWTH + 1) {
            RibbonSolver solver = new RibbonSolver(level, length);
            if (solver.addAll(ones, true) && solver.addAll(zeros, false)) {
                return solver.substitute();
            }
        }
        throw new IllegalStateException("two questions with different answers have the same name");
    }

    private boolean addAll(long[] names, boolean bit) {
        for (long name : names) {
            if (!add(ribbon.start(name), ribbon.mask(name), bit)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the equation agrees with the earlier ones. */
    private boolean add(int start, long fullMask, boolean bit) {
        int at = start;
        long mask = fullMask;
        boolean parity = bit;
        while (masks[at] != 0) {
            mask ^= masks[at];
            parity ^= parities[at];
            if (mask == 0) {
                return !parity;
            }
            at += Long.numberOfTrailingZeros(mask);
            mask >>>= Long.numberOfTrailingZeros(mask);
        }
        masks[at] = mask;
        parities[at] = parity;
        return true;
    }

    private long[] substitute() {
        long window = 0;
        for (int at = masks.length - 1; at >= 0; at--) {
            window <<= 1;
            window |= (Long.bitCount(window & masks[at]) & 1) ^ (parities[at] ? 1 : 0);
            words[at >> 6] |= (window & 1) << at;
        }
        return words;
    }
}
