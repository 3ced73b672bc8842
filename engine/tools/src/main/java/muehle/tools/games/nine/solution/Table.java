package muehle.tools.games.nine.solution;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import muehle.engine.rules.Rules;
import muehle.tools.support.DataFiles;

/** One sector's file, in the format that docs/developers/solving.md describes. */
public final class Table {
    private static final int MAGIC = 0x4C48_554D;
    private static final int VERSION = 1;
    private static final int HEADER_BYTES = 32;

    private final Path file;
    private final Sector sector;
    private final int stride;
    private final ByteBuffer values;
    private final ByteBuffer distances;
    private final int distancesChecksum;
    // Distances are four fifths of a file and seldom needed, so they are checked on first use.
    private volatile boolean distancesChecked;

    private Table(Path file, Sector sector, ByteBuffer content) {
        this.file = file;
        this.sector = sector;
        stride = sector.stride();
        int valueBytes = sector.cells() / 4;
        values = content.slice(HEADER_BYTES, valueBytes).order(ByteOrder.LITTLE_ENDIAN);
        distances = content.slice(HEADER_BYTES + valueBytes, content.limit() - HEADER_BYTES - valueBytes);
        distancesChecksum = content.getInt(24);
        requireChecksum(values, content.getInt(20));
    }

    /** Maps a table and checks its rules, its length and its checksum. */
    public static Table open(Path folder, Sector sector, Rules rules) {
        Path file = folder.resolve(sector.fileName());
        return new Table(file, sector, map(file, sector, rules));
    }

    /** Whether the table exists; one that is truncated or of other rules is refused. */
    public static boolean exists(Path folder, Sector sector, Rules rules) {
        Path file = folder.resolve(sector.fileName());
        return Files.exists(file) && map(file, sector, rules).hasRemaining();
    }

    private static ByteBuffer map(Path file, Sector sector, Rules rules) {
        if (!Files.exists(file)) {
            throw new TableException(file + " is missing: ./muehle solve makes it");
        }
        try (FileChannel channel = FileChannel.open(file)) {
            if (channel.size() != bytes(sector)) {
                throw new TableException(file + " is truncated or damaged: it has " + channel.size() + " bytes, not "
                        + bytes(sector) + ". Delete it and solve again");
            }
            ByteBuffer content =
                    channel.map(FileChannel.MapMode.READ_ONLY, 0, bytes(sector)).order(ByteOrder.LITTLE_ENDIAN);
            if (content.getInt(0) != MAGIC
                    || content.getInt(4) != VERSION
                    || content.getInt(12) < 1
                    || content.getInt(16) != id(sector)) {
                throw new TableException(file + " is not this sector's table in format " + VERSION);
            }
            Rules found = new Rules(content.getInt(8) != 0, content.getInt(12));
            if (!found.equals(rules)) {
                throw new TableException(file + " is of other rules: it was solved with "
                        + TablesOptions.describe(found) + ", not " + TablesOptions.describe(rules));
            }
            return content;
        } catch (IOException e) {
            throw new TableException("cannot read " + file, e);
        }
    }

    public static void write(Path folder, Sector sector, Rules rules, byte[] values, byte[] distances) {
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        header.putInt(MAGIC).putInt(VERSION).putInt(rules.flying() ? 1 : 0).putInt(rules.drawAfter());
        header.putInt(id(sector))
                .putInt(checksum(ByteBuffer.wrap(values)))
                .putInt(checksum(ByteBuffer.wrap(distances)));
        DataFiles.write(folder.resolve(sector.fileName()), header.array(), values, distances);
    }

    /** The length of a sector's file. */
    public static long bytes(Sector sector) {
        return HEADER_BYTES + sector.cells() / 4L + (sector.isPlacing() ? 0 : sector.cells());
    }

    int cell(int own, int other) {
        return sector.rowsAreMovers() ? Sector.cell(own, other, stride) : Sector.cell(other, own, stride);
    }

    /** See {@link Value#code}. */
    public int code(int cell) {
        return values.get(cell >> 2) >> 2 * (cell & 3) & 3;
    }

    /** The codes of a whole word of cells, the first in the lowest bits. */
    public long codes(int firstCell) {
        return values.getLong(firstCell >> 2);
    }

    int distance(int cell) {
        if (!distancesChecked) {
            requireChecksum(distances, distancesChecksum);
            distancesChecked = true;
        }
        return distances.get(cell) & 0xFF;
    }

    private void requireChecksum(ByteBuffer section, int expected) {
        if (checksum(section) != expected) {
            throw new TableException(file + " is damaged: its checksum is wrong. Delete it and solve again");
        }
    }

    private static int checksum(ByteBuffer section) {
        CRC32C checksum = new CRC32C();
        checksum.update(section.duplicate());
        return (int) checksum.getValue();
    }

    private static int id(Sector sector) {
        return sector.own() | sector.other() << 8 | sector.ownHand() << 16 | sector.otherHand() << 24;
    }
}
