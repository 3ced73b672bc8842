package muehle.tools.games.sowing;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import muehle.engine.game.RuleSet;
import muehle.engine.games.sowing.SowingState;
import muehle.engine.games.sowing.mangala.Mangala;
import muehle.tools.proof.Fingerprint;
import muehle.tools.proof.ResumableWalk;
import muehle.tools.proof.WalkOptions;
import muehle.tools.support.DataFiles;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code correct mangala} and {@code prove mangala} share. */
final class MangalaProofOptions {
    /** All that decides which turns the proved play may make. */
    static final Fingerprint FINGERPRINT = new Fingerprint(
            List.of("games/sowing/proof"),
            List.of(
                    "games/sowing/MoveGenerator",
                    "games/sowing/mangala/MangalaMoveGenerator",
                    "games/sowing/search/Features",
                    "games/sowing/search/PitEvaluation",
                    "games/sowing/search/PitNetwork"));

    @Mixin
    WalkOptions work = new WalkOptions();

    @Option(
            names = "--data",
            paramLabel = "FILE",
            description = "The corrections (default: static/data/unbeatable-mangala.bin.gz).")
    Path data = DataFiles.SHIPPED.resolve(Mangala.PROOF_FILE);

    @Option(
            names = "--from",
            paramLabel = "POSITION",
            description = "Walk from this drawn position, with either colour (default: the start).")
    String from = Mangala.VARIANT.startPosition();

    SowingState start() {
        return Mangala.VARIANT.begin(RuleSet.usual(Mangala.VARIANT), from);
    }

    static String fingerprint(short[] weights, byte[] data) throws IOException {
        ByteBuffer network = ByteBuffer.allocate(weights.length * Short.BYTES);
        network.asShortBuffer().put(weights);
        return FINGERPRINT.of(DataFiles.ROOT, network.array(), data);
    }

    /** The walk, from its checkpoint if there is one. */
    ResumableWalk<MangalaWalk.Guide> resume(MangalaWalk walk, String checkpoint, String fingerprint)
            throws IOException {
        String purpose = fingerprint + " " + start().position();
        return new ResumableWalk<>(work.file(checkpoint), purpose, walk);
    }
}
