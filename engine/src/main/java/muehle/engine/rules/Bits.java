package muehle.engine.rules;

/** Counting on sets of points. TeaVM's own methods are slower, and a table would cost a class check on each call. */
public final class Bits {
    private Bits() {}

    /** The size of a set of points. */
    public static int count(int points) {
        int pairs = points - (points >> 1 & 0x555555);
        int nibbles = (pairs & 0x333333) + (pairs >> 2 & 0x333333);
        int bytes = (nibbles + (nibbles >> 4)) & 0x0F0F0F;
        return (bytes + (bytes >> 8) + (bytes >> 16)) & 31;
    }

    /** The lowest point of a set that is not empty. */
    public static int first(int points) {
        return count((points & -points) - 1);
    }

    public static boolean has(int points, int point) {
        return (points >> point & 1) != 0;
    }
}
