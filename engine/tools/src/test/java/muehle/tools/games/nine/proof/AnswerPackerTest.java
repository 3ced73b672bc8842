package muehle.tools.games.nine.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntPredicate;
import muehle.engine.games.nine.proof.ProofData;
import muehle.engine.games.nine.proof.Query;
import muehle.engine.games.nine.proof.Veto;
import muehle.engine.search.Dice;
import muehle.tools.support.DataFiles;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnswerPackerTest {
    private static final int QUERIES = 200_000;
    private static final int KIND = Veto.KINDS - 1;
    private static final int FRAME_BYTES = 400;

    /** The second number is the entropy of an answer, in thousandths of a bit. */
    @ParameterizedTest
    @CsvSource({"1, 1000", "2, 1000", "20, 286", "1000, 11", "2000000000, 0"})
    void givesEveryAnswerBackInLittleMoreThanItsEntropy(int oneIn, int entropy, @TempDir Path folder)
            throws IOException {
        IntPredicate isVetoed = own -> (Dice.mix(own + 1) >>> 1) % oneIn == 0;
        ProofOptions noLosses = new ProofOptions();
        noLosses.fewStones = SmallProof.TO_THE_END;
        Path file = folder.resolve("data");
        try (QueryLog log = new QueryLog(folder.resolve("queries"))) {
            for (int own = 0; own < QUERIES; own++) {
                log.add(Query.key(own, 0, 0, 0), KIND, isVetoed.test(own));
            }
            ProofFile.write(file, SmallProof.WEIGHTS, new LossList(noLosses), new byte[] {0}, log);
        }
        Veto veto = ProofData.read(DataFiles.readGzip(file), SmallProof.WEIGHTS).corrections();
        for (int own = 0; own < QUERIES; own++) {
            assertEquals(isVetoed.test(own), veto.forbids(own, 0, 0, 0, KIND));
        }
        long bytes = Files.size(file);
        assertTrue(bytes < FRAME_BYTES + 1.25 * entropy / 1000 * QUERIES / Byte.SIZE, bytes + " bytes");
    }
}
