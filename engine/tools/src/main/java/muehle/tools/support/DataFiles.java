package muehle.tools.support;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;

/** Finds, reads and writes the files that the tools make. */
public final class DataFiles {
    /** The project's folder, which the launcher names. */
    public static final Path ROOT = Path.of(System.getProperty("muehle.root", "."));

    /** The folder of the data that the site ships. */
    public static final Path SHIPPED = ROOT.resolve("static/data");

    /** The JVM copies what it writes in one call, so a large array written whole would double the memory. */
    private static final int CHUNK_BYTES = 1 << 20;

    private DataFiles() {}

    /** Writes the content of a file. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Where this program keeps what is too large for the repository. */
    public static Path cacheFolder() {
        for (String variable : new String[] {"XDG_CACHE_HOME", "LOCALAPPDATA"}) {
            String folder = System.getenv(variable);
            if (folder != null && !folder.isEmpty()) {
                return Path.of(folder, "muehle");
            }
        }
        boolean mac = System.getProperty("os.name", "").startsWith("Mac");
        return Path.of(System.getProperty("user.home", "."), mac ? "Library/Caches" : ".cache", "muehle");
    }

    /** Writes under another name and then renames, so that a crash leaves either the old file or the whole new one. */
    public static void write(Path file, Content content) {
        Path part = file.resolveSibling(file.getFileName() + ".part");
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            try (FileOutputStream raw = new FileOutputStream(part.toFile())) {
                OutputStream out = new BufferedOutputStream(raw, CHUNK_BYTES);
                content.writeTo(out);
                out.flush();
                raw.getFD().sync();
            }
            Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException cause) {
            throw new UncheckedIOException(new IOException("cannot write " + file + ": " + cause, cause));
        }
    }

    public static void write(Path file, byte[]... sections) {
        write(file, out -> {
            for (byte[] section : sections) {
                for (int at = 0; at < section.length; at += CHUNK_BYTES) {
                    out.write(section, at, Math.min(CHUNK_BYTES, section.length - at));
                }
            }
        });
    }

    public static void writeGzip(Path file, byte[] data) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(data);
        }
        write(file, packed.toByteArray());
    }

    public static byte[] readGzip(Path file) throws IOException {
        try (InputStream packed = Files.newInputStream(file);
                InputStream data = new GZIPInputStream(packed)) {
            return data.readAllBytes();
        } catch (ZipException | EOFException cause) {
            throw new IOException(file + " is not a whole gzip file", cause);
        }
    }

    /** A number in seven bits a byte, lowest first, as the engine's {@code ByteReader} reads it. */
    public static byte[] varint(int number) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        int rest = number;
        for (; rest >= 0x80; rest >>= 7) {
            bytes.write(rest | 0x80);
        }
        bytes.write(rest);
        return bytes.toByteArray();
    }
}
