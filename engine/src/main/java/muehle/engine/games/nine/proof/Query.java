package muehle.engine.games.nine.proof;

/** Names what a {@link Veto} is asked, in 64 well-mixed bits. Longs are slow in JavaScript, but play asks seldom. */
public final class Query {
    /** So many low bits of a key are 0, which leaves room for a kind and an answer. */
    public static final int SPARE_BITS = 8;

    private Query() {}

    public static long key(int own, int other, int unplaced, int turn) {
        return mix(mix((long) unplaced << 48 | (long) own << 24 | other) + turn) << SPARE_BITS;
    }

    /** Scatters the bits of a number, one to one. */
    static long mix(long value) {
        long bits = (value ^ value >>> 33) * 0xFF51AFD7ED558CCDL;
        bits = (bits ^ bits >>> 33) * 0xC4CEB9FE1A85EC53L;
        return bits ^ bits >>> 33;
    }
}
