package muehle.harness;

import java.nio.file.Path;

/** Where things are. */
public final class Project {
    public static final Path ROOT =
            Path.of(System.getProperty("muehle.root", "..")).toAbsolutePath();
    public static final Path TARGET = ROOT.resolve("webapp/target");
    public static final Path DIST = TARGET.resolve("dist");

    private Project() {}
}
