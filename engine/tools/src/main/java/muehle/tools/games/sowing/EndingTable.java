package muehle.tools.games.sowing;

import static muehle.tools.games.sowing.PackedRows.PITS;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import muehle.tools.support.DataFiles;

/** For every Mangala board of few stones, how many of them the side to move gets with perfect play. */
final class EndingTable {
    /** A larger table would not fit into one array. */
    static final int MAX_STONES = 25;

    /** The JVM copies what it reads at once, which would double the memory. */
    private static final int CHUNK = 1 << 20;

    final int stones;

    /** By {@link PackedRows#rank}; -1 while unknown. */
    private final byte[] shares;

    /** Between two gains, each turn moves a stone on within its row, so play from the table's boards ends. */
    private final Successors[] levels = new Successors[8 * MAX_STONES];

    private EndingTable(int stones) {
        this.stones = stones;
        shares = new byte[(int) PackedRows.boardsUpTo(stones)];
        Arrays.setAll(levels, level -> new Successors());
    }

    /** Reads the folder's table of this size, or computes it and leaves it there. */
    static EndingTable in(Path folder, int stones) throws IOException {
        Path file = folder.resolve("endings-" + stones + ".bin");
        if (Files.exists(file)) {
            EndingTable table = new EndingTable(stones);
            table.read(file);
            return table;
        }
        EndingTable table = computed(stones);
        DataFiles.write(
                file,
                table.shares,
                ByteBuffer.allocate(Long.BYTES).putLong(table.checksum()).array());
        return table;
    }

    static EndingTable computed(int stones) {
        EndingTable table = new EndingTable(stones);
        Arrays.fill(table.shares, (byte) -1);
        for (int total = 0; total <= stones; total++) {
            table.fill(0, 0, 2 * PITS - 1, total, total);
        }
        return table;
    }

    int share(long rank) {
        return shares[(int) rank];
    }

    /** Solves all ways to lay {@code left} more stones into the cells up to {@code cell}. */
    private void fill(long own, long other, int cell, int left, int total) {
        if (cell == 0) {
            solve(own + left, other, total, 0);
            return;
        }
        for (int count = left; count >= 0; count--) {
            long pit = (long) count << 8 * (cell % PITS);
            fill(cell < PITS ? own + pit : own, cell < PITS ? other : other + pit, cell - 1, left - count, total);
        }
    }

    private int solve(long own, long other, int total, int level) {
        int index = (int) PackedRows.rank(own, other);
        if (shares[index] < 0) {
            shares[index] = (byte) (own == 0 ? total : other == 0 ? 0 : best(own, other, total, level));
        }
        return shares[index];
    }

    private int best(long own, long other, int total, int level) {
        Successors next = levels[level];
        int best = 0;
        for (int pit = 0; pit < PITS; pit++) {
            if (PackedRows.count(own, pit) > 0) {
                next.sow(own, other, pit);
                int nextShare = solve(next.own[pit], next.other[pit], total - next.gain[pit], level + 1);
                best = Math.max(best, next.share(pit, total, nextShare));
            }
        }
        return best;
    }

    private void read(Path file) throws IOException {
        try (DataInputStream in = new DataInputStream(Files.newInputStream(file))) {
            boolean whole = Files.size(file) == shares.length + (long) Long.BYTES;
            for (int at = 0; whole && at < shares.length; at += CHUNK) {
                in.readFully(shares, at, Math.min(CHUNK, shares.length - at));
            }
            if (!whole || in.readLong() != checksum()) {
                throw new IOException(file + " is damaged: delete it, and it is computed again");
            }
        }
    }

    private long checksum() {
        CRC32 sum = new CRC32();
        sum.update(shares);
        return sum.getValue();
    }
}
