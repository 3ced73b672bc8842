package muehle.tools.proof;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.Callable;
import muehle.engine.network.Network;
import muehle.engine.proof.Policy;
import muehle.engine.proof.Question;
import muehle.engine.proof.Veto;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code ./muehle correct}: the policy plays with the solution as its veto, and the answers are packed. */
@Command(
        name = "correct",
        description = "Makes the corrections with which a fixed policy never loses. Run it again to go on.")
public final class CorrectCommand implements Callable<Integer> {
    @Mixin
    ProofOptions options = new ProofOptions();

    @Override
    public Integer call() throws IOException {
        PrintWriter out = options.out();
        Referee referee = options.referee();
        byte[] weights = ProofFile.weights();
        Journey journey = options.journey("correct.walk", Fingerprint.of(ProofOptions.root(), weights));
        try (QuestionLog log = new QuestionLog(options.state.resolve("questions"))) {
            log.rewind(journey.total().questions);
            Network network = new Network(weights, 0);
            Veto solution = (own, other, unplaced, turn, kind) -> {
                boolean vetoed = referee.deservesVeto(own, other, unplaced, turn);
                long name = Question.name(own, other, unplaced, turn);
                synchronized (log) {
                    log.add(name, kind, vetoed);
                    journey.present().count(vetoed);
                }
                return vetoed;
            };
            List<Walk.Guide> guides = options.guides(() -> new Policy(network, solution)::turn);
            if (!journey.run(guides, options.maxPositions, log, out)) {
                out.println("Not finished: run the same command to go on.");
                return ProofOptions.UNFINISHED;
            }
            ProofFile.write(options.data(), weights, new LossList(options), log);
        }
        out.println("Wrote " + Files.size(options.data()) + " bytes to " + options.data());
        return 0;
    }
}
