package muehle.harness;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;

/** Where things are. */
public final class Project {
    public static final Path ROOT =
            Path.of(System.getProperty("muehle.root", "..")).toAbsolutePath();
    public static final Path TARGET = ROOT.resolve("webapp/target");
    public static final Path DIST = TARGET.resolve("dist");

    private Project() {}

    /** The unpacked content of a file of {@code static/data}. */
    public static byte[] data(String name) {
        try (InputStream in = new GZIPInputStream(
                Files.newInputStream(ROOT.resolve("static/data").resolve(name)))) {
            return in.readAllBytes();
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }
}
