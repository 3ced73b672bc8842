package muehle.tools.games.nine.proof;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import muehle.engine.games.nine.proof.ProofData;
import muehle.engine.notation.PositionText;
import muehle.tools.proof.ResumableWalk;
import muehle.tools.support.DataFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code ./muehle prove}: the policy plays with the packed data, and the solution only watches. */
@Command(
        name = "prove",
        description = "Checks that no sequence of turns beats the corrected policy. Run it again to go on.")
public final class ProveCommand implements Callable<Integer> {
    @Mixin
    ProofOptions options = new ProofOptions();

    @Override
    public Integer call() throws IOException {
        Referee referee = options.referee();
        byte[] weights = ProofFile.weights();
        byte[] bytes = DataFiles.readGzip(options.data());
        ProofData data = ProofData.read(bytes, weights);
        new LossList(options).requireSame(data.losses());
        String fingerprint = ProofOptions.FINGERPRINT.of(DataFiles.ROOT, weights, bytes);
        ResumableWalk<List<Walk.Guide>> walk = options.walk("prove.walk", fingerprint);
        List<Walk.Guide> guides = options.forEachThread(() -> referee.watch(data.policy()));
        return walk.prove(
                guides, options.work.maxPositions(), PositionText.format(options.start()), fingerprint, options.out());
    }
}
