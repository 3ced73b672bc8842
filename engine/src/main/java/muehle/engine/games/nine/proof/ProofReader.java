package muehle.engine.games.nine.proof;

import muehle.engine.search.ByteReader;

/** The forms in which the proof's data holds numbers. */
final class ProofReader {
    private final ByteReader in;
    private final int size;

    ProofReader(byte[] data, int start) {
        in = new ByteReader(data);
        in.skip(start);
        size = data.length;
    }

    int nextByte() {
        return in.next();
    }

    byte[] nextBytes(int count) {
        byte[] bytes = new byte[count];
        for (int i = 0; i < count; i++) {
            bytes[i] = (byte) in.next();
        }
        return bytes;
    }

    /** Big-endian. */
    int nextInt() {
        return in.next() << 24 | in.next() << 16 | in.next() << 8 | in.next();
    }

    /** A count of at least one, and that many 64-bit words. */
    long[] nextWords() {
        int count = nextInt();
        if (count < 1 || count > size / Long.BYTES) {
            throw ByteReader.damaged("a ribbon has a wrong length");
        }
        long[] words = new long[count];
        for (int i = 0; i < count; i++) {
            words[i] = (long) nextInt() << Integer.SIZE | (nextInt() & 0xFFFF_FFFFL);
        }
        return words;
    }

    /** A count, and the gaps between that many numbers. */
    int[] nextRising() {
        int[] numbers = new int[in.count()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = (i == 0 ? 0 : numbers[i - 1]) + in.number();
        }
        return numbers;
    }
}
