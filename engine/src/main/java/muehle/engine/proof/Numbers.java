package muehle.engine.proof;

import muehle.engine.table.ByteReader;

/** The forms in which the proof's data holds numbers. */
final class Numbers {
    private final ByteReader in;

    Numbers(byte[] data, int start) {
        in = new ByteReader(data);
        in.skip(start);
    }

    int nextByte() {
        return in.next();
    }

    /** Big-endian. */
    int nextInt() {
        return in.next() << 24 | in.next() << 16 | in.next() << 8 | in.next();
    }

    long nextLong() {
        return (long) nextInt() << Integer.SIZE | (nextInt() & 0xFFFF_FFFFL);
    }

    /** A count, and the gaps between that many numbers. */
    int[] nextRising() {
        int[] numbers = new int[nextSmall()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = (i == 0 ? 0 : numbers[i - 1]) + nextSmall();
        }
        return numbers;
    }

    /** Seven bits a byte, lowest first, with the top bit set on all but the last. */
    private int nextSmall() {
        int part = in.next();
        return part < 0x80 ? part : (part & 0x7F) | nextSmall() << 7;
    }
}
