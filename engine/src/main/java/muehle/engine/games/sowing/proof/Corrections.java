package muehle.engine.games.sowing.proof;

import java.util.Arrays;
import muehle.engine.games.sowing.MoveGenerator;
import muehle.engine.rules.InputException;

/**
 * The solver's turns for the boards on which they replace the {@link Policy}'s. An entry is the twelve pits, the store
 * of the side to move, and a bit for each pit that may be sown. The entries are sorted, and stored column by column,
 * which packs well.
 */
public final class Corrections {
    private static final int VERSION = 1;
    private static final int PITS = 6;
    private static final int KEY = 2 * PITS + 1;

    /** A checksum, the version, and {@link #fewStones}. */
    private static final int HEADER = Integer.BYTES + 2;

    private final byte[] data;
    private final int count;

    /** Reads the unpacked file, or throws an {@link InputException}. */
    public Corrections(byte[] data, short[] weights) {
        this.data = data;
        count = (data.length - HEADER) / (KEY + 1);
        if (data.length < HEADER
                || data[Integer.BYTES] != VERSION
                || fewStones() > Endgame.MOST_STONES
                || !Arrays.equals(data, signed(data, weights))) {
            throw new InputException(
                    "proof.damaged",
                    "the proof's data cannot be used: {0}",
                    "it is damaged, or was made for another network");
        }
    }

    public static byte[] entry(int[] board, int pits) {
        byte[] entry = new byte[KEY + 1];
        for (int column = 0; column < KEY; column++) {
            entry[column] = (byte) board[column < 2 * PITS ? column : MoveGenerator.OWN_STORE];
        }
        entry[KEY] = (byte) pits;
        return entry;
    }

    /** The file with these sorted entries. */
    public static byte[] bytes(byte[][] entries, int fewStones, short[] weights) {
        byte[] data = new byte[HEADER + (KEY + 1) * entries.length];
        data[Integer.BYTES] = VERSION;
        data[Integer.BYTES + 1] = (byte) fewStones;
        for (int i = 0; i < data.length - HEADER; i++) {
            data[HEADER + i] = entries[i % entries.length][i / entries.length];
        }
        return signed(data, weights);
    }

    /** With at most so many stones in the pits, the {@link Endgame} takes over from the policy. */
    public int fewStones() {
        return data[Integer.BYTES + 1] & 0xFF;
    }

    /** A bit for each pit that the solver chose, or 0 if the board has no entry. */
    int pits(int[] board) {
        byte[] key = entry(board, 0);
        int low = 0;
        int high = count - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int order = 0;
            for (int column = 0; column < KEY && order == 0; column++) {
                order = data[HEADER + column * count + middle] - key[column];
            }
            if (order == 0) {
                return data[HEADER + KEY * count + middle];
            }
            low = order < 0 ? middle + 1 : low;
            high = order > 0 ? middle - 1 : high;
        }
        return 0;
    }

    /** A copy that begins with the checksum of the network and of its own other bytes. */
    private static byte[] signed(byte[] data, short[] weights) {
        int checksum = 0;
        for (short weight : weights) {
            checksum = 31 * checksum + weight;
        }
        for (int i = Integer.BYTES; i < data.length; i++) {
            checksum = 31 * checksum + data[i];
        }
        byte[] signed = Arrays.copyOf(data, data.length);
        for (int i = 0; i < Integer.BYTES; i++) {
            signed[i] = (byte) (checksum >> 8 * i);
        }
        return signed;
    }
}
