package muehle.tools.games.nine.proof;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import muehle.engine.games.nine.network.Network;
import muehle.engine.games.nine.proof.Policy;
import muehle.engine.games.nine.proof.ProofData;
import muehle.engine.games.nine.proof.Question;
import muehle.engine.games.nine.proof.Veto;
import muehle.engine.notation.PositionText;
import muehle.engine.rules.Position;
import muehle.engine.rules.Turn;
import muehle.engine.rules.TurnCodes;
import muehle.tools.proof.ResumableWalk;
import muehle.tools.support.DataFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/**
 * {@code ./muehle correct}: the policy plays with the solution as its veto, and the answers are packed. A file that
 * gives the same answer to each question makes the same walk, so this is a proof too.
 */
@Command(
        name = "correct",
        description = "Makes the corrections with which a fixed policy never loses. Run it again to go on.")
public final class CorrectCommand implements Callable<Integer> {
    private static final int TURNS_STUDIED = 40_000;
    private static final int OPPONENT_DEPTH = 8;

    @Mixin
    ProofOptions options = new ProofOptions();

    @Override
    public Integer call() throws IOException {
        PrintWriter out = options.out();
        Referee referee = options.referee();
        byte[] weights = ProofFile.weights();
        ResumableWalk<List<Walk.Guide>> walk =
                options.walk("correct.walk", ProofOptions.FINGERPRINT.of(DataFiles.ROOT, weights));
        try (QuestionLog log = new QuestionLog(options.work.file("questions"))) {
            log.rewind(walk.total().queries);
            Network network = new Network(weights, 0);
            Map<Position, Turn> lines =
                    options.start().isPlacing() && !walk.isComplete() ? mainLines(network, referee) : Map.of();
            Veto solution = (own, other, unplaced, turn, kind) -> {
                Turn studied = lines.get(Referee.position(own, other, unplaced));
                boolean vetoed = studied == null
                        ? referee.deservesVeto(own, other, unplaced, turn)
                        : turn != TurnCodes.encode(studied);
                long name = Question.name(own, other, unplaced, turn);
                synchronized (log) {
                    log.add(name, kind, vetoed);
                    walk.present().count(vetoed);
                }
                return vetoed;
            };
            List<Walk.Guide> guides = options.forEachThread(() -> referee.watch(new Policy(network, solution)));
            if (!walk.run(guides, options.work.maxPositions(), log, out)) {
                out.println("Not finished: run the same command to go on.");
                return ResumableWalk.UNFINISHED;
            }
            LossList losses = new LossList(options);
            ProofFile.write(options.data(), weights, losses, log);
            out.println("Wrote " + Files.size(options.data()) + " bytes to " + options.data());
            byte[] bytes = DataFiles.readGzip(options.data());
            requireSameAnswers(ProofData.read(bytes, weights), losses, log);
            walk.announceProof(
                    PositionText.format(options.start()),
                    ProofOptions.FINGERPRINT.of(DataFiles.ROOT, weights, bytes),
                    out);
        }
        return 0;
    }

    private Map<Position, Turn> mainLines(Network network, Referee referee) {
        options.out().println("Studying the main lines, which takes some minutes");
        List<LineEvaluator> evaluators =
                options.forEachThread(() -> new LineEvaluator(referee, network, OPPONENT_DEPTH));
        MainLines lines = new MainLines(evaluators, options.start(), options.fewStones());
        lines.study(TURNS_STUDIED);
        Map<Position, Turn> turns = lines.turns();
        options.out().println("They hold " + turns.size() + " positions");
        return turns;
    }

    private static void requireSameAnswers(ProofData data, LossList losses, QuestionLog log) throws IOException {
        losses.requireSame(data.losses());
        log.replay((name, kind, vetoed) -> {
            if (data.corrections().forbids(name, kind) != vetoed) {
                throw new IllegalArgumentException("Not proved: the file gives another answer than the solution did");
            }
        });
    }
}
