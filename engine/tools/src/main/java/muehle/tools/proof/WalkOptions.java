package muehle.tools.proof;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import muehle.tools.support.DataFiles;
import picocli.CommandLine.Option;

/** Where a walk keeps its work, and how far it goes in one run. */
public final class WalkOptions {
    @Option(
            names = "--state",
            paramLabel = "DIR",
            description = "Where the walk keeps its work (default: muehle/proof in your cache folder).")
    Path state = DataFiles.cacheFolder().resolve("proof");

    @Option(
            names = "--max-positions",
            paramLabel = "N",
            description = "Stop after about N more positions, with exit status 2.")
    long maxPositions = Long.MAX_VALUE;

    public Path file(String name) throws IOException {
        return Files.createDirectories(state).resolve(name);
    }

    public long maxPositions() {
        return maxPositions;
    }
}
