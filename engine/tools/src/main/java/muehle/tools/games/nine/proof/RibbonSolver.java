package muehle.tools.games.nine.proof;

import static muehle.engine.games.nine.proof.Ribbon.WIDEST_BAND;

import muehle.engine.games.nine.proof.Ribbon;

/** Makes a {@link Ribbon}: each key is an equation over its bits, and Gaussian elimination stays within a band. */
final class RibbonSolver {
    /** After a failure the ribbon grows by one word in this many. */
    private static final int GROWTH = 500;

    private final long[] words;
    private final Ribbon ribbon;
    /** For each bit, the band of the equation that begins there, if any. */
    private final long[] masks;

    private final boolean[] parities;
    private final long[] mask = new long[WIDEST_BAND];

    private RibbonSolver(int level, int length) {
        words = new long[length];
        ribbon = new Ribbon(level, words);
        parities = new boolean[length * Long.SIZE];
        masks = new long[parities.length * WIDEST_BAND];
    }

    /** The words of about the shortest ribbon that gives these keys their bits. */
    static long[] solve(int level, long[] ones, long[] zeros) {
        int least = (ones.length + zeros.length) / Long.SIZE + 1;
        for (int length = least; length < 2 * least + Long.SIZE; length += length / GROWTH + 1) {
            RibbonSolver solver = new RibbonSolver(level, length);
            if (solver.addAll(ones, true) && solver.addAll(zeros, false)) {
                return solver.substitute();
            }
        }
        throw new IllegalStateException("two queries with different answers have the same key");
    }

    private boolean addAll(long[] keys, boolean bit) {
        for (long key : keys) {
            if (!add(ribbon.equation(key, mask), bit)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the equation in {@link #mask} agrees with the earlier ones. */
    private boolean add(int start, boolean bit) {
        boolean parity = bit;
        for (int word = start; word < words.length && !isEmpty(mask); word++) {
            while (mask[0] != 0) {
                int at = word * Long.SIZE + Long.numberOfTrailingZeros(mask[0]);
                if (masks[at * WIDEST_BAND] == 0) {
                    System.arraycopy(mask, 0, masks, at * WIDEST_BAND, WIDEST_BAND);
                    parities[at] = parity;
                    return true;
                }
                for (int i = 0; i < WIDEST_BAND; i++) {
                    mask[i] ^= masks[at * WIDEST_BAND + i];
                }
                parity ^= parities[at];
            }
            System.arraycopy(mask, 1, mask, 0, WIDEST_BAND - 1);
            mask[WIDEST_BAND - 1] = 0;
        }
        return !parity;
    }

    private static boolean isEmpty(long[] mask) {
        long any = 0;
        for (long word : mask) {
            any |= word;
        }
        return any == 0;
    }

    private long[] substitute() {
        for (int at = parities.length - 1; at >= 0; at--) {
            int start = at / Long.SIZE;
            long masked = parities[at] ? 1 : 0;
            for (int i = 0; i < WIDEST_BAND && start + i < words.length; i++) {
                masked ^= words[start + i] & masks[at * WIDEST_BAND + i];
            }
            words[start] |= (Long.bitCount(masked) & 1L) << at;
        }
        return words;
    }
}
