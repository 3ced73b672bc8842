package muehle.tools.engine;

import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import muehle.engine.full.FullEngine;
import muehle.engine.protocol.Protocol;
import muehle.engine.rules.InputException;

/** The engine in this process. */
public final class JvmEngine {
    private static final String MASTER_DATA = "/master.bin.gz";

    private JvmEngine() {}

    public static Protocol create(Consumer<String> out) {
        return FullEngine.create(JvmEngine::millis, ThreadLocalRandom.current().nextInt(), out, JvmEngine::masterData);
    }

    /** The JVM's {@link muehle.engine.search.Clock}. */
    static double millis() {
        return System.nanoTime() / 1e6;
    }

    /** Master's data, unpacked. */
    public static byte[] masterData() {
        InputStream packed = JvmEngine.class.getResourceAsStream(MASTER_DATA);
        if (packed == null) {
            throw new InputException(
                    "master.missing", "Master's data is missing: no {0} on the class path", MASTER_DATA);
        }
        try (packed;
                InputStream data = new GZIPInputStream(packed)) {
            return data.readAllBytes();
        } catch (IOException cause) {
            throw new InputException("master.damaged", "Master's data is damaged: {0}", cause);
        }
    }
}
