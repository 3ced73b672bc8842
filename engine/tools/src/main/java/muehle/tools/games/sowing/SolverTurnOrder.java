package muehle.tools.games.sowing;

import static muehle.tools.games.sowing.PackedRows.PITS;

import muehle.engine.games.sowing.MoveGenerator;
import muehle.engine.games.sowing.SowingState;
import muehle.engine.games.sowing.mangala.Mangala;
import muehle.engine.games.sowing.search.PitChoice;
import muehle.engine.games.sowing.search.PitEvaluation;
import muehle.engine.games.sowing.search.PitNetwork;
import muehle.engine.games.sowing.search.PitSearch;
import muehle.engine.rules.Side;
import muehle.engine.search.Budget;
import muehle.engine.search.Dice;
import muehle.engine.search.Limits;

/** Master's advice on which turn the solver should try first. Bad advice costs time, but cannot change a value. */
final class SolverTurnOrder {
    /** From so many stones on, a proof is so large that a search for the best turn pays. */
    static final int SEARCHED = 34;

    /** The bonus for each stone that a turn puts into the store: it shortens the proof. */
    private static final int HASTE = 25;

    private final MoveGenerator generator = Mangala.VARIANT.moveGenerator();
    private final PitEvaluation network;
    private final PitSearch search;
    private final int[] board = MoveGenerator.board(Mangala.VARIANT.start());

    SolverTurnOrder(short[] weights) {
        network = new PitNetwork(generator, weights);
        search = new PitSearch(generator, network, 20);
    }

    /** Higher for a better turn of a board with so many stones; the turn has been sown into {@code next}. */
    int promise(long own, long other, int stones, Successors next, int pit) {
        int gain = next.gain[pit];
        if (stones < SEARCHED) {
            lay(next.own[pit], next.other[pit], stones - gain);
            return (PitEvaluation.STONE + HASTE) * gain + (next.again[pit] ? 1 : -1) * network.of(board);
        }
        lay(own, other, stones);
        search.begin(board, new Budget(() -> 0, Limits.LEVEL_DEFAULT), true, new int[0][]);
        int depth = 2 + (stones - SEARCHED) / 2;
        return HASTE * gain + search.scoreOf(pit, depth, -PitSearch.INFINITE, PitSearch.INFINITE);
    }

    /** By how much a side seems to be ahead, as a score. */
    int margin(SowingState state, Side side) {
        int[] root = MoveGenerator.board(state);
        int best = PitEvaluation.STONE * MoveGenerator.lead(root);
        if (!state.result().isOver()) {
            Budget budget = new Budget(() -> 0, Limits.LEVEL_DEFAULT);
            search.begin(root, budget, true, new int[0][]);
            PitChoice choice = new PitChoice(generator, root, new Dice(0));
            choice.deepen(search, budget, generator.inPlay(root) / 8 + 1, depth -> {});
            best = choice.score();
        }
        return side == state.toMove() ? best : -best;
    }

    private void lay(long own, long other, int stones) {
        for (int pit = 0; pit < PITS; pit++) {
            board[pit] = PackedRows.count(own, pit);
            board[PITS + pit] = PackedRows.count(other, pit);
        }
        board[MoveGenerator.OWN_STORE] = PackedRows.STONES - stones;
        board[MoveGenerator.OTHER_STORE] = 0;
    }
}
