package muehle.tools.games.sowing;

import static muehle.tools.games.sowing.PackedRows.STONES;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.concurrent.Callable;
import muehle.engine.games.sowing.MoveGenerator;
import muehle.engine.games.sowing.ai.SowingData;
import muehle.engine.games.sowing.mangala.Mangala;
import muehle.engine.games.sowing.proof.Corrections;
import muehle.engine.games.sowing.proof.Endgame;
import muehle.engine.games.sowing.proof.Policy;
import muehle.engine.games.sowing.search.PitEvaluation;
import muehle.engine.games.sowing.search.PitNetwork;
import muehle.tools.proof.ResumableWalk;
import muehle.tools.support.Arguments;
import muehle.tools.support.DataFiles;
import muehle.tools.support.Tool;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ./muehle correct mangala}: the solver replaces the turns that lose, and most that miss a win. */
@Command(name = "mangala", description = "Makes the corrections for Mangala. Run it again to go on.")
public final class MangalaCorrectCommand extends Tool implements Callable<Integer> {
    private static final int DRAW = STONES / 2;

    /** With so many stones in the pits, every drawing turn is allowed. Later draws have too many of them. */
    private static final int EARLY = 38;

    /** Later the solver looks for a win only from this expected margin on, since ruling one out costs much. */
    private static final int LIKELY_WIN = 2 * PitEvaluation.STONE;

    private final MoveGenerator generator = Mangala.VARIANT.moveGenerator();

    @Mixin
    MangalaProofOptions options = new MangalaProofOptions();

    @Mixin
    SolverOptions solverOptions = new SolverOptions();

    @Option(
            names = "--few-stones",
            paramLabel = "N",
            description = "End the walk where N stones are left in the pits (default: ${DEFAULT-VALUE}).")
    int fewStones = Endgame.MOST_STONES;

    @Override
    public Integer call() throws IOException {
        Arguments.requireRange("--few-stones", fewStones, 0, Endgame.MOST_STONES);
        SowingData master = new DataOption().read();
        short[] weights = master.weights(Mangala.VARIANT);
        Policy policy = new Policy(generator, new PitNetwork(generator, weights));
        MangalaWalk walk = new MangalaWalk(options.start(), fewStones, board -> 0);
        ResumableWalk<MangalaWalk.Guide> run = options.resume(
                walk, "correct-mangala.walk", MangalaProofOptions.fingerprint(weights, new byte[] {(byte) fewStones}));
        try (MangalaSolver solver = solverOptions.open(master)) {
            MangalaWalk.Guide guide = board -> {
                int suggested = policy.pit(board);
                int pits = bestPits(solver, board, suggested, policy.margin(board));
                run.present().count(pits != 1 << suggested);
                if (pits != 1 << suggested) {
                    walk.corrections.put(MangalaWalk.key(board), pits);
                }
                return pits;
            };
            if (!run.run(guide, options.work.maxPositions(), () -> {}, out())) {
                out().println("Not finished: run the same command to go on.");
                return ResumableWalk.UNFINISHED;
            }
        }
        byte[][] entries = walk.corrections.entrySet().stream()
                .map(found -> Corrections.entry(MangalaWalk.board(found.getKey()), found.getValue()))
                .sorted(Arrays::compare)
                .toArray(byte[][]::new);
        DataFiles.writeGzip(options.data, Corrections.bytes(entries, fewStones, weights));
        out().println("Wrote " + Files.size(options.data) + " bytes to " + options.data + ". Now run: prove mangala");
        return 0;
    }

    /** A bit for each pit to sow: one that wins, or else one or all of those that draw. */
    private int bestPits(MangalaSolver solver, int[] board, int suggested, int margin) {
        boolean early = generator.inPlay(board) >= EARLY;
        // Early in a close game, a turn that barely suffices is so slow to prove that a correction is cheaper.
        boolean trusted = generator.inPlay(board) < SolverTurnOrder.SEARCHED || margin >= Policy.SAFE_MARGIN;
        for (int store = early || margin >= LIKELY_WIN ? DRAW + 1 : DRAW; store >= DRAW; store--) {
            boolean all = early && store == DRAW;
            if (trusted && !all && secures(solver, board, suggested, store)) {
                return 1 << suggested;
            }
            int pits = 0;
            for (int pit : solver.order(board)) {
                pits |= (all || pits == 0) && secures(solver, board, pit, store) ? 1 << pit : 0;
            }
            if (pits != 0) {
                return pits;
            }
        }
        throw new IllegalArgumentException("--from needs a drawn position, since the walk plays both colours");
    }

    private boolean secures(MangalaSolver solver, int[] board, int pit, int store) {
        int[] next = new int[MoveGenerator.CELLS];
        return generator.sow(board, pit, next)
                ? solver.secures(next, store)
                : !solver.secures(next, STONES + 1 - store);
    }
}
