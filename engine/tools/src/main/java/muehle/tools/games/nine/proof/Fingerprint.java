package muehle.tools.games.nine.proof;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import muehle.tools.proof.SourceDigest;

/** SHA-256 of all that decides which turns the proved play may make: its sources, and the bytes that it reads. */
final class Fingerprint {
    private static final SourceDigest DIGEST = new SourceDigest(
            List.of("games/nine/proof", "games/nine/network"),
            List.of(
                    "rules/Bits",
                    "rules/Board",
                    "rules/Position",
                    "rules/Symmetry",
                    "rules/Threats",
                    "rules/Turn",
                    "rules/TurnCodes",
                    "search/ByteReader"));

    private Fingerprint() {}

    static String of(Path root, byte[]... data) throws IOException {
        return DIGEST.of(root, data);
    }

    static List<Path> sources(Path root) throws IOException {
        return DIGEST.sources(root);
    }
}
