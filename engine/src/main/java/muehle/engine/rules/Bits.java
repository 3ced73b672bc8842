package muehle.engine.rules;

/** Counting on sets of points. TeaVM emulates the JDK's own methods, at half the speed of a table. */
public final class Bits {
    private static final byte[] COUNTS = counts();

    private Bits() {}

    /** The size of a set of points. */
    public static int count(int points) {
        return COUNTS[points & 0xFFF] + COUNTS[points >> 12 & 0xFFF];
    }

    /** The lowest point of a set that is not empty. */
    public static int first(int points) {
        return count((points & -points) - 1);
    }

    public static boolean has(int points, int point) {
        return (points >> point & 1) != 0;
    }

    private static byte[] counts() {
        byte[] counts = new byte[1 << 12];
        for (int bits = 1; bits < counts.length; bits++) {
            counts[bits] = (byte) (counts[bits >> 1] + (bits & 1));
        }
        return counts;
    }
}
