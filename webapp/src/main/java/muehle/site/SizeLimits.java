package muehle.site;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;

/** The site's sizes after gzip, and their limits. */
final class SizeLimits {
    static final int MANGALA_PROOF_LIMIT = 500_000;
    static final int FIRST_GAME_LIMIT = 300_000;
    static final int SITE_LIMIT = 8_000_000;
    static final int PROOF_LIMIT = 3_000_000;

    private final Map<String, Integer> byFile = new TreeMap<>();
    private final int firstGame;
    private final int oneFile;
    private final int site;
    private final int proof;
    private final int mangalaProof;

    /**
     * Measures a site.
     *
     * @param firstGameFiles what a first game loads, for each game and language; the largest counts
     * @param oneFileName the one-file page, which repeats all other files and so is measured separately
     */
    SizeLimits(SiteFiles files, List<List<String>> firstGameFiles, String oneFileName) {
        files.names().forEach(name -> byFile.put(name, gzipped(files.bytes(name))));
        firstGame = firstGameFiles.stream().mapToInt(this::sum).max().orElseThrow();
        oneFile = size(oneFileName);
        site = sum(byFile.keySet()) - oneFile;
        proof = sum(files.under("assets/data-unbeatable."));
        mangalaProof = sum(files.under("assets/data-unbeatable-mangala."));
    }

    String report() {
        StringBuilder report = new StringBuilder("Bytes after gzip\n");
        byFile.forEach((name, bytes) -> report.append(line(bytes, name)));
        report.append(line(firstGame, "a first game"));
        return report + line(proof, "Unbeatable's data") + line(site, "the site without its one-file copy");
    }

    /** Throws if anything is over its limit. */
    void check() {
        check("a first game", firstGame, FIRST_GAME_LIMIT);
        check("Unbeatable's data", proof, PROOF_LIMIT);
        check("Unbeatable's data for Mangala", mangalaProof, MANGALA_PROOF_LIMIT);
        check("the site", site, SITE_LIMIT);
        check("the one-file page", oneFile, SITE_LIMIT);
    }

    private void check(String what, int bytes, int limit) {
        if (bytes > limit) {
            throw new IllegalStateException(
                    what + " has " + bytes + " bytes, over its limit of " + limit + "\n" + report());
        }
    }

    private int sum(Collection<String> names) {
        return names.stream().mapToInt(this::size).sum();
    }

    private int size(String name) {
        return byFile.getOrDefault(name, 0);
    }

    private static String line(int bytes, String name) {
        return String.format(Locale.ROOT, "%,10d  %s%n", bytes, name);
    }

    private static int gzipped(byte[] content) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(content);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return packed.size();
    }
}
