package muehle.engine.rules;

/** The board's 16 symmetries: four turns, each with or without a mirror and a swap of the inner and outer ring. */
public final class Symmetry {
    /** Symmetries are numbered from 0, the identity. */
    public static final int COUNT = 16;

    private static final int[] RING_IMAGES = ringImages();

    private Symmetry() {}

    /** The image of a set of points. */
    public static int apply(int symmetry, int points) {
        int table = (symmetry & 7) << 8;
        int outer = RING_IMAGES[table | (points & 0xFF)];
        int middle = RING_IMAGES[table | (points >> 8 & 0xFF)];
        int inner = RING_IMAGES[table | points >> 16];
        return symmetry < 8 ? outer | middle << 8 | inner << 16 : inner | middle << 8 | outer << 16;
    }

    /** The first symmetry that gives the least image: least in {@code major}, and among those in {@code minor}. */
    public static int toCanonical(int major, int minor) {
        int best = 0;
        int leastMajor = major;
        int leastMinor = minor;
        for (int symmetry = 1; symmetry < COUNT; symmetry++) {
            int image = apply(symmetry, major);
            if (image < leastMajor || (image == leastMajor && apply(symmetry, minor) < leastMinor)) {
                best = symmetry;
                leastMajor = image;
                leastMinor = apply(symmetry, minor);
            }
        }
        return best;
    }

    private static int[] ringImages() {
        int[] images = new int[8 << 8];
        for (int entry = 0; entry < images.length; entry++) {
            int symmetry = entry >> 8;
            for (int point = 0; point < 8; point++) {
                int image = ((symmetry < 4 ? point : -point) + 2 * symmetry) & 7;
                images[entry] |= (entry >> point & 1) << image;
            }
        }
        return images;
    }
}
