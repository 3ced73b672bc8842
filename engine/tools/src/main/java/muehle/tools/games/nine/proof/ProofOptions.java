package muehle.tools.games.nine.proof;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import muehle.engine.full.FullEngine;
import muehle.engine.games.nine.proof.Book;
import muehle.engine.games.nine.proof.ProofData;
import muehle.engine.notation.PositionText;
import muehle.engine.rules.Position;
import muehle.engine.rules.Side;
import muehle.tools.games.nine.solution.Solution;
import muehle.tools.games.nine.solution.Value;
import muehle.tools.proof.Fingerprint;
import muehle.tools.proof.ResumableWalk;
import muehle.tools.proof.WalkOptions;
import muehle.tools.support.Arguments;
import muehle.tools.support.DataFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What {@code correct} and {@code prove} share: where a walk begins and ends, and where its files are. */
final class ProofOptions {
    /** All that decides which turns the proved play may make. */
    static final Fingerprint FINGERPRINT = new Fingerprint(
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

    private static final int MAX_FEW_STONES = 5;

    @Mixin
    ProofTables tables = new ProofTables();

    @Mixin
    WalkOptions work = new WalkOptions();

    @Option(
            names = "--data",
            paramLabel = "FILE",
            description = "The packed corrections (default: static/data/unbeatable.bin.gz).")
    @Nullable
    Path data;

    @Option(
            names = "--from",
            paramLabel = "POSITION",
            description = "Walk from this drawn position, with either colour (default: the empty board).")
    @Nullable
    String from;

    @Option(
            names = "--few-stones",
            paramLabel = "N",
            description = "End the walk where the opponent is down to N stones (2 to 5, default: 5).")
    int fewStones = MAX_FEW_STONES;

    @Option(names = "--threads", paramLabel = "N", description = "How many cores to use (default: all).")
    int threads = Runtime.getRuntime().availableProcessors();

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    PrintWriter out() {
        return command.commandLine().getOut();
    }

    <T> List<T> forEachThread(Supplier<T> maker) {
        Arguments.requirePositive("--threads", threads);
        return Stream.generate(maker)
                .limit(Math.min(threads, Runtime.getRuntime().availableProcessors()))
                .toList();
    }

    Path data() {
        return data != null ? data : DataFiles.SHIPPED.resolve(FullEngine.PROOF_FILE);
    }

    /** Where {@code book} leaves its result. */
    Path newBook() throws IOException {
        return work.file("book");
    }

    /** The book within {@link #data}, or an empty one if that file is yet to be made. */
    Book shippedBook() throws IOException {
        return Files.exists(data())
                ? ProofData.read(DataFiles.readGzip(data()), ProofFile.weights())
                        .book()
                : BookBuilder.EMPTY;
    }

    Position start() {
        return from == null ? Position.START : PositionText.parse(from);
    }

    int fewStones() {
        Arguments.requireRange("--few-stones", fewStones, 2, MAX_FEW_STONES);
        return fewStones;
    }

    int mostStones() {
        return Math.max(start().stonesLeft(Side.WHITE), start().stonesLeft(Side.BLACK));
    }

    Referee referee() {
        Solution solution = tables.solution();
        if (solution.value(start()) != Value.DRAW) {
            throw new IllegalArgumentException("--from needs a drawn position, since the walk plays both colours");
        }
        return new Referee(solution);
    }

    ResumableWalk<List<Walk.Guide>> walk(String checkpoint, String fingerprint) throws IOException {
        String purpose = fingerprint + " " + PositionText.format(start()) + " " + fewStones();
        Walk walk = new Walk(fewStones());
        walk.startFrom(start());
        return new ResumableWalk<>(work.file(checkpoint), purpose, walk);
    }
}
