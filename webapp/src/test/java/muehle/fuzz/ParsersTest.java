package muehle.fuzz;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The fuzz targets without the fuzzer. */
class ParsersTest {
    private static final int VARIANTS = 40;

    @ParameterizedTest
    @MethodSource("muehle.fuzz.Target#all")
    void seedsTheirVariantsAndEarlierFindingsAreReadOrClearlyRefused(Target target) throws IOException {
        Random random = new Random(1);
        for (byte[] seed : target.seeds().get()) {
            check(target, seed);
            for (int variant = 0; variant < VARIANTS; variant++) {
                byte[] changed = seed.clone();
                changed[random.nextInt(seed.length)] = seed[random.nextInt(seed.length)];
                check(target, changed);
                check(target, Arrays.copyOf(seed, random.nextInt(seed.length)));
            }
        }
        if (Files.isDirectory(target.findings())) {
            try (Stream<Path> findings = Files.list(target.findings())) {
                for (Path finding : findings.toList()) {
                    check(target, Files.readAllBytes(finding));
                }
            }
        }
    }

    private static void check(Target target, byte[] input) {
        assertDoesNotThrow(
                () -> target.check().accept(input), () -> HexFormat.of().formatHex(input));
    }
}
