package muehle.tools;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The fuzz target without the fuzzer. */
class ToolFilesTest {
    static Stream<Path> seedsAndFindings() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/fuzz"))) {
            return files.toList().stream();
        }
    }

    @ParameterizedTest
    @MethodSource("seedsAndFindings")
    void aFileAndItsBeginningsAreReadOrClearlyRefused(Path file) throws IOException {
        byte[] whole = Files.readAllBytes(file);
        for (int length = whole.length; length >= 0; length -= 7) {
            byte[] input = Arrays.copyOf(whole, length);
            assertDoesNotThrow(() -> ToolFiles.fuzzerTestOneInput(input), "the first " + length + " bytes");
        }
    }
}
