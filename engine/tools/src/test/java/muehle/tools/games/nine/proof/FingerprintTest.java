package muehle.tools.games.nine.proof;

import static muehle.tools.games.nine.proof.ProofOptions.FINGERPRINT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import muehle.tools.support.DataFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FingerprintTest {
    private static final Path ROOT = DataFiles.ROOT;
    private static final Pattern IMPORT = Pattern.compile("import muehle\\.engine\\.[a-z.]+\\.(\\w+);");

    /** Change this value only to one that {@code prove} or {@code correct} has printed. */
    @Test
    void isThatOfTheCompleteProof() throws IOException {
        byte[] data = DataFiles.readGzip(new ProofOptions().data());

        assertEquals(
                "fdac7717a060d66e3a877fdaf882a8876b7ca4c8b61559a43501788a5b9f1abe",
                FINGERPRINT.of(ROOT, ProofFile.weights(), data),
                "the proof is void: see docs/developers/proof.md");
    }

    @Test
    void followsCodeAndDataButNotCommentsOrLayout(@TempDir Path copy) throws IOException {
        for (Path source : FINGERPRINT.sources(ROOT)) {
            Path target = copy.resolve(ROOT.relativize(source));
            Files.createDirectories(target.getParent());
            Files.writeString(
                    target,
                    "// A remark\n/** and\n another */"
                            + Files.readString(source).replace("\n", "\r\n "));
        }
        String original = FINGERPRINT.of(ROOT, new byte[] {1});
        assertEquals(original, FINGERPRINT.of(copy, new byte[] {1}));
        assertNotEquals(original, FINGERPRINT.of(copy, new byte[] {2}));
        for (Path source : FINGERPRINT.sources(copy)) {
            String text = Files.readString(source);
            Files.writeString(source, text + ";");
            assertNotEquals(original, FINGERPRINT.of(copy, new byte[] {1}), source::toString);
            Files.writeString(source, text);
        }
    }

    @Test
    void leavesOutOnlyWhatChoosesNoTurn() throws IOException {
        List<Path> sources = FINGERPRINT.sources(ROOT);
        Set<String> imported = new TreeSet<>();
        for (Path source : sources) {
            IMPORT.matcher(Files.readString(source)).results().forEach(found -> imported.add(found.group(1)));
        }
        imported.removeIf(name -> sources.stream().anyMatch(source -> source.endsWith(name + ".java")));
        assertEquals(Set.of("InputException", "Rules", "Side"), imported);
    }
}
