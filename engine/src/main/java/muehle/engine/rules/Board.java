package muehle.engine.rules;

/**
 * The board's geometry. A point is a number from 0 to 23, and a set of points is an {@code int} with those bits.
 *
 * <pre>
 *  7-----------0-----------1     Each ring is one byte, clockwise from its top middle.
 *  |  15-------8-------9   |     A step along a ring rotates the bytes; a step across
 *  |   |  23--16--17   |   |     the rings shifts the even bits by eight.
 *  6--14--22      18--10---2
 *  |   |  21--20--19   |   |
 *  |  13------12------11   |
 *  5-----------4-----------3
 * </pre>
 */
public final class Board {
    public static final int POINTS = 24;
    public static final int ALL = 0xFFFFFF;
    public static final int LINES = 16;

    private static final int MIDPOINTS = 0x555555;
    /** Two characters for each point. */
    public static final String NAMES = "d7g7g4g1d1a1a4a7d6f6f4f2d2b2b4b6d5e5e4e3d3c3c4c5";
    // Texts, not arrays: a class with nothing to initialise costs no check when JavaScript calls it.
    private static final String READING_ORDER = "a7d7g7b6d6f6c5d5e5a4b4c4e4f4g4c3d3e3b2d2f2a1d1g1";

    private Board() {}

    /** The point's name, such as {@code d2}. */
    public static String name(int point) {
        return NAMES.substring(2 * point, 2 * point + 2);
    }

    /** From 0 for column a to 6 for column g. */
    public static int column(int point) {
        return NAMES.charAt(2 * point) - 'a';
    }

    /** From 0 for row 1, at the bottom, to 6 for row 7. */
    public static int row(int point) {
        return NAMES.charAt(2 * point + 1) - '1';
    }

    /** The point at a column and row, or -1 where the board has none. */
    public static int pointAt(int column, int row) {
        for (int point = 0; point < POINTS; point++) {
            if (column(point) == column && row(point) == row) {
                return point;
            }
        }
        return -1;
    }

    /** The point that comes {@code index} places after a7 when the board is read like a page. */
    public static int inReadingOrder(int index) {
        return pointAt(READING_ORDER.charAt(2 * index) - 'a', READING_ORDER.charAt(2 * index + 1) - '1');
    }

    /** The three points of a line: four lines for each ring, then the four across the rings. */
    public static int line(int index) {
        if (index >= 12) {
            return 0x010101 << 2 * (index - 12);
        }
        int middle = 1 << 2 * index;
        return middle | clockwise(middle) | anticlockwise(middle);
    }

    /** Every point that is linked to one of {@code points}. */
    public static int neighbours(int points) {
        int midpoints = points & MIDPOINTS;
        return clockwise(points) | anticlockwise(points) | (midpoints << 8 & ALL) | midpoints >> 8;
    }

    /** How many slides lead from {@code stones} to {@code empty} points. */
    public static int slides(int stones, int empty) {
        int midpoints = stones & MIDPOINTS;
        return Bits.count(clockwise(stones) & empty)
                + Bits.count(anticlockwise(stones) & empty)
                + Bits.count((midpoints << 8 & empty) | (midpoints >> 8 & empty) << 1);
    }

    /** Those of one player's stones that stand in a mill. */
    public static int inMills(int stones) {
        int middles = stones & clockwise(stones) & anticlockwise(stones) & MIDPOINTS;
        int across = stones & stones >> 8 & stones >> 16 & 0x55;
        return middles | clockwise(middles) | anticlockwise(middles) | across | across << 8 | across << 16;
    }

    /** The points, occupied or not, on which one more stone would make a mill with two of {@code stones}. */
    public static int millClosers(int stones) {
        int ahead = clockwise(stones);
        int behind = anticlockwise(stones);
        int across = (stones << 8 | stones >> 16) & (stones >> 8 | stones << 16);
        return (((ahead & behind) | across) & MIDPOINTS)
                | clockwise(stones & ahead & MIDPOINTS)
                | anticlockwise(stones & behind & MIDPOINTS);
    }

    /** Those of the {@link #millClosers} that a stone from outside the mill's line stands next to. */
    public static int closableBySliding(int stones) {
        int ahead = clockwise(stones);
        int behind = anticlockwise(stones);
        int across = (stones << 8 | stones >> 16) & (stones >> 8 | stones << 16);
        int besideAcross = stones << 8 | stones >> 8;
        return (((ahead & behind & besideAcross) | (across & (ahead | behind))) & MIDPOINTS)
                | (clockwise(stones & ahead & MIDPOINTS) & behind)
                | (anticlockwise(stones & behind & MIDPOINTS) & ahead);
    }

    /** The empty points on which one more stone would leave both of its lines one short of a mill. */
    public static int forks(int stones, int empty) {
        int open = stones | empty;
        int openMiddles = open & clockwise(open) & anticlockwise(open) & MIDPOINTS;
        int middles = openMiddles & (stones ^ clockwise(stones) ^ anticlockwise(stones));
        int across = open & open >> 8 & open >> 16 & (stones ^ stones >> 8 ^ stones >> 16) & 0x55;
        return empty
                & ((clockwise(middles) & anticlockwise(middles)) | (middles & (across | across << 8 | across << 16)));
    }

    /** Those of one player's stones that may be taken: a mill protects unless all of them are in mills. */
    public static int takeable(int stones) {
        int loose = stones & ~inMills(stones);
        return loose != 0 ? loose : stones;
    }

    private static int clockwise(int points) {
        return (points << 1 & 0xFEFEFE) | (points >> 7 & 0x010101);
    }

    private static int anticlockwise(int points) {
        return (points >> 1 & 0x7F7F7F) | (points << 7 & 0x808080);
    }
}
