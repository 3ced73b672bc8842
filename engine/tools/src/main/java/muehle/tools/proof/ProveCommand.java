package muehle.tools.proof;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.Callable;
import muehle.engine.notation.PositionText;
import muehle.engine.proof.Policy;
import muehle.engine.proof.ProofData;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Position;
import muehle.engine.rules.Side;
import muehle.engine.rules.TurnCodes;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code ./muehle prove}: the policy plays with the packed data, and the solution only watches. */
@Command(
        name = "prove",
        description = "Checks that no sequence of turns beats the corrected policy. Run it again to go on.")
public final class ProveCommand implements Callable<Integer> {
    private static final String CHECKPOINT = "prove.walk";

    @Mixin
    ProofOptions options = new ProofOptions();

    @Override
    public Integer call() throws IOException {
        PrintWriter out = options.out();
        Referee referee = options.referee();
        byte[] weights = ProofFile.weights();
        byte[] bytes = ProofFile.read(options.data());
        ProofData data = ProofData.read(bytes, weights);
        if (!new LossList(options).matches(data.losses())) {
            throw new IllegalArgumentException("Not proved: the list of lost positions is not the solution's for "
                    + options.fewStones() + " stones");
        }
        String fingerprint = Fingerprint.of(ProofOptions.root(), weights, bytes);
        Journey journey = options.journey(CHECKPOINT, fingerprint);
        List<Walk.Guide> guides = options.guides(() -> watch(data.policy(), referee));
        if (!journey.run(guides, options.maxPositions, () -> {}, out)) {
            out.println("Not proved yet: run the same command to go on.");
            return ProofOptions.UNFINISHED;
        }
        out.println("Proved: no turn loses in any of " + journey.total().positions + " positions from "
                + PositionText.format(options.start()));
        out.println("Fingerprint: " + fingerprint);
        // So that the next run proves it again, and does not merely say so.
        Files.delete(options.state.resolve(CHECKPOINT));
        return 0;
    }

    private static Walk.Guide watch(Policy policy, Referee referee) {
        return (own, other, unplaced) -> {
            int turn = policy.turn(own, other, unplaced);
            if (referee.loses(own, other, unplaced, turn)) {
                String position = PositionText.format(position(own, other, unplaced));
                throw new InputException(
                        "proof.lost", "Not proved: {0} loses in {1}", TurnCodes.decode(turn), position);
            }
            return turn;
        };
    }

    private static Position position(int own, int other, int unplaced) {
        return unplaced % 2 == 0
                ? new Position(own, other, Side.WHITE, unplaced / 2, unplaced / 2, 0)
                : new Position(other, own, Side.BLACK, unplaced / 2, unplaced / 2 + 1, 0);
    }
}
