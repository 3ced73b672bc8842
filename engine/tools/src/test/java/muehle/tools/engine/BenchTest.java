package muehle.tools.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class BenchTest {
    /** A change that means to alter Hard's search changes this number, here and in docs/developers/speed.md. */
    @Test
    void hardKeepsItsSignature() throws IOException {
        try (Connection engine = Connection.toJvm()) {
            assertEquals(1_256_047, new BenchCommand().run(engine).nodes());
        }
    }
}
