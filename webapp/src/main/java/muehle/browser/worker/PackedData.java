package muehle.browser.worker;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import muehle.engine.rules.InputException;

/**
 * Master's data as the site ships it: gzip, in base64, in pieces. Java's own inflater costs this bundle a few
 * kilobytes, and spares us {@code DecompressionStream}, which Safari lacked until 16.4.
 */
final class PackedData {
    private static final int BUFFER = 1 << 16;

    private PackedData() {}

    static byte[] unpack(String... pieces) {
        if (pieces.length == 0) {
            throw new InputException("master.missing", "Master's data is missing");
        }
        try (InputStream data = new GZIPInputStream(
                new ByteArrayInputStream(Base64.getDecoder().decode(String.join("", pieces))), BUFFER)) {
            return data.readAllBytes();
        } catch (IOException | RuntimeException cause) {
            throw new InputException("master.damaged", "Master's data is damaged: {0}", "it cannot be unpacked");
        }
    }
}
