package muehle.engine.search;

/** A small seeded generator on ints, because {@code Random} gives other numbers in JavaScript than on the JVM. */
public final class Dice {
    private int state;

    public Dice(int seed) {
        state = mix(seed);
    }

    /** The next 32 random bits. */
    public int next() {
        state += 0x9E3779B9;
        return mix(state);
    }

    /** A number from 0 to {@code bound - 1}. */
    public int below(int bound) {
        return (next() >>> 1) % bound;
    }

    /** Scatters the bits of a number, one to one. */
    public static int mix(int value) {
        int bits = (value ^ value >>> 16) * 0x85EBCA6B;
        bits = (bits ^ bits >>> 13) * 0xC2B2AE35;
        return bits ^ bits >>> 16;
    }
}
