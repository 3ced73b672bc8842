package muehle.tools.games.sowing;

import static muehle.tools.games.sowing.PackedRows.PITS;
import static muehle.tools.games.sowing.PackedRows.STONES;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import muehle.engine.games.sowing.MoveGenerator;
import muehle.engine.games.sowing.SowingState;
import muehle.engine.rules.Side;

/**
 * Solves Mangala exactly. It asks one kind of question only: can the side to move get at least so many of the stones
 * in the pits? The stores merely set that number, so whatever is proven of a board serves every score.
 */
public final class MangalaSolver implements AutoCloseable {
    private static final int LONGEST_GAME = 8 * STONES;
    private static final int TRIED = Integer.MIN_VALUE;

    private final EndingTable endings;
    private final ProofTable proofs;
    private final SolverTurnOrder turnOrder;
    private final Successors[] levels = new Successors[LONGEST_GAME];
    private final int[][] promises = new int[LONGEST_GAME][PITS];
    private final long[] found = new long[PITS];
    private long nodes;

    MangalaSolver(EndingTable endings, ProofTable proofs, SolverTurnOrder turnOrder) {
        this.endings = endings;
        this.proofs = proofs;
        this.turnOrder = turnOrder;
        Arrays.setAll(levels, level -> new Successors());
    }

    /** The boards that were searched so far. */
    long nodes() {
        return nodes;
    }

    /** Whether a side can make sure of a final store of at least this. */
    boolean secures(SowingState state, Side side, int store) {
        if (side != state.toMove()) {
            return !secures(state, side.opponent(), STONES + 1 - store);
        }
        return secures(MoveGenerator.board(state), store);
    }

    /** The same for the side to move on a search's board. */
    boolean secures(int[] board, int store) {
        long own = PackedRows.pack(board, 0);
        long other = PackedRows.pack(board, PITS);
        int stones = PackedRows.total(own + other);
        int need = store - board[MoveGenerator.OWN_STORE];
        long known = bounds(own, other, stones);
        return need <= ProofTable.least(known) || (need <= most(known, stones) && gets(own, other, stones, need, 0));
    }

    /** 1, 0 or -1, for a side's win, draw or loss with perfect play. */
    public int result(SowingState state, Side side) {
        // The side that is ahead probably wins, which one question settles.
        Side leader = turnOrder.margin(state, side) > 0 ? side : side.opponent();
        int result = secures(state, leader, STONES / 2 + 1) ? 1 : secures(state, leader, STONES / 2) ? 0 : -1;
        return side == leader ? result : -result;
    }

    /** The turns that keep the result of the side to move: all of them, if that is a loss. */
    List<String> bestTurns(SowingState state) {
        Side side = state.toMove();
        int result = result(state, side);
        return state.legalTurns().stream()
                .filter(turn -> result < 0 || secures(state.play(turn), side, STONES / 2 + result))
                .toList();
    }

    /** The pits of a board that hold stones, in the order in which the solver tries them. */
    List<Integer> order(int[] board) {
        long own = PackedRows.pack(board, 0);
        long other = PackedRows.pack(board, PITS);
        int[] promise = promises[0];
        List<Integer> pits = new ArrayList<>();
        for (int pit = 0; pit < PITS; pit++) {
            if (board[pit] > 0) {
                levels[0].sow(own, other, pit);
                promise[pit] = turnOrder.promise(own, other, PackedRows.total(own + other), levels[0], pit);
                pits.add(pit);
            }
        }
        pits.sort(Comparator.comparing(pit -> -promise[pit]));
        return pits;
    }

    /** A side's final store with perfect play. */
    int finalStore(SowingState state, Side side) {
        int store = STONES / 2;
        while (!secures(state, side, store)) {
            store--;
        }
        while (secures(state, side, store + 1)) {
            store++;
        }
        return store;
    }

    @Override
    public void close() throws IOException {
        proofs.close();
    }

    /** The question for a board whose known bounds leave it open. */
    private boolean gets(long own, long other, int stones, int need, int level) {
        long before = nodes++;
        long rank = PackedRows.rank(own, other);
        Successors next = levels[level];
        int[] promise = promises[level];
        // 1. Look all turns up at once, so that the waits for memory overlap.
        for (int pit = 0; pit < PITS; pit++) {
            if (PackedRows.count(own, pit) > 0) {
                next.sow(own, other, pit);
                found[pit] = bounds(next.own[pit], next.other[pit], stones - next.gain[pit]);
            }
        }
        // 2. What is known may settle the board, or at least rule turns out.
        int most = 0;
        int open = 0;
        for (int pit = 0; pit < PITS; pit++) {
            promise[pit] = TRIED;
            if (PackedRows.count(own, pit) > 0) {
                int one = next.share(pit, stones, ProofTable.least(found[pit]));
                int another = next.share(pit, stones, most(found[pit], stones - next.gain[pit]));
                if (Math.min(one, another) >= need) {
                    proofs.store(rank, Math.min(one, another), stones, 1);
                    return true;
                } else if (Math.max(one, another) < need) {
                    most = Math.max(most, Math.max(one, another));
                } else {
                    promise[pit] = 0;
                    open++;
                }
            }
        }
        // 3. Search the others, the most promising first.
        for (int pit = 0; pit < PITS && open > 1; pit++) {
            promise[pit] = promise[pit] == TRIED ? TRIED : turnOrder.promise(own, other, stones, next, pit);
        }
        for (int turn = 0; turn < open; turn++) {
            int pit = takeBest(promise);
            int left = stones - next.gain[pit];
            int nextNeed = next.again[pit] ? need - next.gain[pit] : stones - need + 1;
            if (gets(next.own[pit], next.other[pit], left, nextNeed, level + 1) == next.again[pit]) {
                proofs.store(rank, need, stones, nodes - before);
                return true;
            }
        }
        proofs.store(rank, 0, open > 0 ? need - 1 : most, nodes - before);
        return false;
    }

    /** An entry like those of the {@link ProofTable}. */
    private long bounds(long own, long other, int stones) {
        if (own == 0 || other == 0) {
            return ProofTable.exactly(own == 0 ? stones : 0);
        }
        long rank = PackedRows.rank(own, other);
        return stones <= endings.stones ? ProofTable.exactly(endings.share(rank)) : proofs.find(rank);
    }

    private static int most(long entry, int stones) {
        return Math.min(stones, ProofTable.most(entry));
    }

    private static int takeBest(int[] promise) {
        int best = 0;
        for (int pit = 1; pit < PITS; pit++) {
            best = promise[pit] > promise[best] ? pit : best;
        }
        promise[best] = TRIED;
        return best;
    }
}
