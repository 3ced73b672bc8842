package muehle.tools.proof;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The SHA-256 of some packages and classes of the engine, and of the data that they read. */
public record Fingerprint(List<String> packages, List<String> classes) {
    private static final Path ENGINE = Path.of("engine/src/main/java/muehle/engine");

    /** Comments, layout and the package of a class change no turn, so they void no proof. */
    private static final Pattern IGNORED =
            Pattern.compile("(?s)/\\*.*?\\*/|//[^\\n]*|\\b(package|import) [\\w. ]+;|\\s+");

    public String of(Path root, byte[]... data) throws IOException {
        MessageDigest digest = sha256();
        for (Path source : sources(root)) {
            digest.update(
                    IGNORED.matcher(Files.readString(source)).replaceAll("").getBytes(StandardCharsets.UTF_8));
        }
        for (byte[] bytes : data) {
            digest.update(bytes);
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    public List<Path> sources(Path root) throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String name : packages) {
            try (Stream<Path> files = Files.list(root.resolve(ENGINE).resolve(name))) {
                files.filter(file -> file.toString().endsWith(".java"))
                        .sorted(Comparator.comparing(Path::toString))
                        .forEach(sources::add);
            }
        }
        classes.forEach(name -> sources.add(root.resolve(ENGINE).resolve(name + ".java")));
        return sources;
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
