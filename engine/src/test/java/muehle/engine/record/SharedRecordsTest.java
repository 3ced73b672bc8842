package muehle.engine.record;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import muehle.engine.notation.PositionText;
import muehle.engine.rules.Game;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("shared")
class SharedRecordsTest {
    private static Path folder() {
        return Path.of(System.getProperty("muehle.shared"), "data", "records");
    }

    static Stream<List<String>> expectations() throws IOException {
        return Files.readAllLines(folder().resolve("EXPECTED.tsv")).stream()
                .skip(1)
                .map(row -> List.of(row.split("\t")).subList(0, 4));
    }

    @ParameterizedTest
    @MethodSource("expectations")
    void aRealRecordReadsAsExpected(List<String> expected) throws IOException {
        String file = expected.get(0);
        Game game = RecordReader.read(Files.readAllBytes(folder().resolve(file)))
                .get(0)
                .open()
                .game();
        assertEquals(
                expected,
                List.of(
                        file,
                        Integer.toString(game.length()),
                        PositionText.format(game.position()),
                        game.outcome().result()));
    }
}
