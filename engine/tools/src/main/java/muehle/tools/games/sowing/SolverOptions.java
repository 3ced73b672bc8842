package muehle.tools.games.sowing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import muehle.engine.games.sowing.ai.SowingData;
import muehle.engine.games.sowing.mangala.Mangala;
import muehle.tools.support.Arguments;
import picocli.CommandLine.Option;

/** Where Mangala's solver keeps its work, and how much memory it takes. */
public final class SolverOptions {
    private static final long MEGABYTE = 1 << 20;

    /** For the search that orders the turns, and for the JVM itself. */
    private static final long OTHER_BYTES = 64 * MEGABYTE;

    @Option(
            names = "--tables",
            required = true,
            paramLabel = "DIR",
            description = "Keeps the endgame table and the proofs; any later run goes on from them.")
    Path folder = Path.of("");

    @Option(names = "--table-stones", description = "The endgame table's size (default: ${DEFAULT-VALUE}, 548 MB).")
    int tableStones = 22;

    @Option(names = "--memory-bits", description = "Remember 2^N boards (default: ${DEFAULT-VALUE}, 2 GB).")
    int memoryBits = 28;

    /** With the shipped network. */
    public MangalaSolver open() throws IOException {
        return open(new DataOption().read());
    }

    MangalaSolver open(SowingData data) throws IOException {
        Arguments.requireRange("--table-stones", tableStones, 0, EndingTable.MAX_STONES);
        Arguments.requireRange("--memory-bits", memoryBits, 10, 30);
        long needed = PackedRows.boardsUpTo(tableStones) + ((long) Long.BYTES << memoryBits) + OTHER_BYTES;
        // The collector may keep a third of the heap for young objects.
        if (3 * needed / 2 > Runtime.getRuntime().maxMemory()) {
            throw new IllegalArgumentException("these sizes need JAVA_OPTS=-Xmx" + (2 * needed / MEGABYTE) + "m");
        }
        Files.createDirectories(folder);
        return new MangalaSolver(
                EndingTable.in(folder, tableStones),
                new ProofTable(folder.resolve("proofs.bin"), memoryBits),
                new SolverTurnOrder(data.weights(Mangala.VARIANT)));
    }
}
