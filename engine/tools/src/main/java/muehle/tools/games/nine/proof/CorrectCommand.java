package muehle.tools.games.nine.proof;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.Callable;
import muehle.engine.games.nine.network.Network;
import muehle.engine.games.nine.proof.Book;
import muehle.engine.games.nine.proof.Policy;
import muehle.engine.games.nine.proof.ProofData;
import muehle.engine.games.nine.proof.Query;
import muehle.engine.games.nine.proof.Veto;
import muehle.engine.notation.PositionText;
import muehle.tools.proof.ResumableWalk;
import muehle.tools.support.DataFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/**
 * {@code ./muehle correct}: the policy plays with the solution as its veto, and the answers are packed. A file that
 * gives the same answer to each query makes the same walk, so this is a proof too.
 */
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
        Network network = new Network(weights, 0);
        byte[] bookBytes = Files.exists(options.newBook())
                ? Files.readAllBytes(options.newBook())
                : new BookBuilder(referee, network, options.shippedBook(), options.start()).toBytes();
        Book book = new Book(bookBytes);
        ResumableWalk<List<Walk.Guide>> walk =
                options.walk("correct.walk", ProofOptions.FINGERPRINT.of(DataFiles.ROOT, weights, bookBytes));
        try (QueryLog log = new QueryLog(options.work.file("queries"))) {
            log.rewind(walk.total().queries);
            Veto solution = (own, other, unplaced, turn, kind) -> {
                boolean vetoed = referee.deservesVeto(own, other, unplaced, turn);
                long key = Query.key(own, other, unplaced, turn);
                synchronized (log) {
                    log.add(key, kind, vetoed);
                    walk.present().count(vetoed);
                }
                return vetoed;
            };
            List<Walk.Guide> guides = options.forEachThread(() -> referee.watch(new Policy(network, book, solution)));
            if (!walk.run(guides, options.work.maxPositions(), log, out)) {
                out.println("Not finished: run the same command to go on.");
                return ResumableWalk.UNFINISHED;
            }
            LossList losses = new LossList(options);
            ProofFile.write(options.data(), weights, losses, bookBytes, log);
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

    private static void requireSameAnswers(ProofData data, LossList losses, QueryLog log) throws IOException {
        losses.requireSame(data.losses());
        log.replay((key, kind, vetoed) -> {
            if (data.corrections().forbids(key, kind) != vetoed) {
                throw new IllegalArgumentException("Not proved: the file gives another answer than the solution did");
            }
        });
    }
}
