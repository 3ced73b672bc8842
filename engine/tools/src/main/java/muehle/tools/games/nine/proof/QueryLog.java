package muehle.tools.games.nine.proof;

import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import muehle.engine.games.nine.proof.Query;
import muehle.engine.games.nine.proof.Veto;

/** Every query that the policy has asked, as a long: its key, its kind and whether the answer was a veto. */
final class QueryLog implements Closeable, Flushable {
    @FunctionalInterface
    interface Listener {
        void accept(long key, int kind, boolean vetoed);
    }

    private static final int BUFFER_BYTES = 1 << 20;

    private final Path file;
    private final FileChannel channel;
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(BUFFER_BYTES);

    QueryLog(Path file) throws IOException {
        this.file = file;
        channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    }

    /** Forgets what was asked after a checkpoint, since it will be asked again. */
    void rewind(long queries) throws IOException {
        if (channel.size() < queries * Long.BYTES) {
            throw new IOException(file + " has lost queries. Delete its folder and start again");
        }
        channel.truncate(queries * Long.BYTES).position(queries * Long.BYTES);
    }

    void add(long key, int kind, boolean vetoed) {
        if (!buffer.hasRemaining()) {
            drain();
        }
        buffer.putLong(key | kind << 1 | (vetoed ? 1 : 0));
    }

    /** Brings all queries to the disk. */
    @Override
    public void flush() throws IOException {
        drain();
        channel.force(false);
    }

    private void drain() {
        try {
            for (buffer.flip(); buffer.hasRemaining(); ) {
                channel.write(buffer);
            }
            buffer.clear();
        } catch (IOException e) {
            throw new UncheckedIOException(new IOException("cannot write " + file + ": " + e.getMessage(), e));
        }
    }

    void replay(Listener listener) throws IOException {
        drain();
        for (long at = 0; at < channel.size(); buffer.compact()) {
            at += channel.read(buffer, at);
            for (buffer.flip(); buffer.remaining() >= Long.BYTES; ) {
                long entry = buffer.getLong();
                listener.accept(entry & -1L << Query.SPARE_BITS, (int) entry >> 1 & (Veto.KINDS - 1), (entry & 1) != 0);
            }
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
