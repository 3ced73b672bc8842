package muehle.engine.sowing.play;

import java.util.function.Supplier;
import muehle.engine.computer.Analyser;
import muehle.engine.computer.GameEngine;
import muehle.engine.computer.Searcher;
import muehle.engine.game.State;
import muehle.engine.search.Clock;
import muehle.engine.search.Dice;
import muehle.engine.search.Level;
import muehle.engine.sowing.SowingGame;
import muehle.engine.sowing.SowingState;
import muehle.engine.sowing.search.PitNetwork;
import muehle.engine.sowing.search.PitSearch;
import muehle.engine.sowing.search.RulesOfThumb;
import muehle.engine.sowing.search.Sower;
import org.jspecify.annotations.Nullable;

/** The four levels and the analysis of one sowing game. */
public final class SowingEngine implements GameEngine {
    private static final int SMALL_MEMORY = 16;
    private static final int LARGE_MEMORY = 20;

    private final SowingGame game;
    private final Sower sower;
    private final Clock clock;
    private final Supplier<byte[]> masterData;
    private @Nullable SowingData data;

    /**
     * Makes the engine.
     *
     * @param masterData gives the unpacked {@link SowingData#FILE}, which serves both games, when Master or the
     *     analysis first needs it; or throws an {@code InputException} that says why it cannot
     */
    public SowingEngine(SowingGame game, Clock clock, Supplier<byte[]> masterData) {
        this.game = game;
        this.clock = clock;
        this.masterData = masterData;
        sower = Sower.of(game);
    }

    @Override
    public SowingGame variant() {
        return game;
    }

    @Override
    public Searcher player(Level level, Dice dice) {
        PitSearch search =
                level == Level.MASTER ? masterSearch() : new PitSearch(sower, new RulesOfThumb(sower), SMALL_MEMORY);
        return new SowingPlayer(sower, search, Manner.of(level, game), clock, dice);
    }

    /** An analyser that remembers nothing yet. It needs Master's data. */
    public Analyser analyser() {
        return new SowingAnalyser(sower, masterSearch(), clock);
    }

    @Override
    public long perft(State state, int depth) {
        int[][] boards = new int[depth + 1][Sower.CELLS];
        boards[depth] = Sower.board((SowingState) state);
        return leaves(boards, depth);
    }

    private long leaves(int[][] boards, int depth) {
        int[] board = boards[depth];
        if (depth == 0 || !sower.goesOn(board)) {
            return depth == 0 ? 1 : 0;
        }
        long leaves = 0;
        for (int pit = 0; pit < sower.pits; pit++) {
            if (board[pit] > 0) {
                sower.sow(board, pit, boards[depth - 1]);
                leaves += leaves(boards, depth - 1);
            }
        }
        return leaves;
    }

    private PitSearch masterSearch() {
        if (data == null) {
            data = SowingData.read(masterData.get());
        }
        return new PitSearch(sower, new PitNetwork(sower, data.weights(game)), LARGE_MEMORY);
    }
}
