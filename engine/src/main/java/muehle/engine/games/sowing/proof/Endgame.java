package muehle.engine.games.sowing.proof;

import muehle.engine.games.sowing.MoveGenerator;
import muehle.engine.games.sowing.search.PitEvaluation;

/**
 * Solves Mangala's boards with few stones exactly, without any limit. Unlike Master's search it prunes nothing by a
 * guess, and its table holds whole boards, so that none is mistaken for another. The network only orders the turns.
 */
public final class Endgame {
    /** So many stones are solved in a small part of the time for a turn. */
    public static final int MOST_STONES = 20;

    /** Between two gains, each turn moves a stone on within its row, which a stone can do five times. */
    private static final int LONGEST_GAME = 3 * MOST_STONES * (MOST_STONES + 1);

    private static final int PITS = 6;
    private static final int PIT_BITS = 5;
    private static final int TABLE_BITS = 18;
    private static final int TRIED = Integer.MIN_VALUE;

    /** With fewer stones, the network costs more time than it saves. */
    private static final int NETWORK_FROM = 10;

    private final MoveGenerator generator;
    private final PitEvaluation network;

    /** For each slot: both rows, and the least and the most of their stones that the side to move gets. */
    private final int[] table = new int[4 << TABLE_BITS];

    private final int[][] boards = new int[LONGEST_GAME][MoveGenerator.CELLS];
    private final int[][] promises = new int[LONGEST_GAME][PITS];

    public Endgame(MoveGenerator generator, PitEvaluation network) {
        this.generator = generator;
        this.network = network;
    }

    /** Whether the side to move can make sure of a final store of at least this, by sowing a pit that holds stones. */
    public boolean secures(int[] board, int pit, int store) {
        return secures(board, pit, store, 0);
    }

    private boolean secures(int[] board, int pit, int store, int ply) {
        int[] next = boards[ply];
        return generator.sow(board, pit, next)
                ? reaches(next, store, ply + 1)
                : !reaches(next, generator.stones + 1 - store, ply + 1);
    }

    private boolean reaches(int[] board, int store, int ply) {
        int stones = generator.inPlay(board);
        int need = store - board[MoveGenerator.OWN_STORE];
        if (need <= 0 || need > stones) {
            return need <= 0;
        }
        int own = row(board, 0);
        int other = row(board, PITS);
        int slot = 4 * ((own * 0x2C1B3C6D + other) * 0x297A2D39 >>> Integer.SIZE - TABLE_BITS);
        boolean known = table[slot] == own && table[slot + 1] == other;
        int least = known ? table[slot + 2] : 0;
        int most = known ? table[slot + 3] : stones;
        if (need <= least || need > most) {
            return need <= least;
        }
        boolean reached = tryTurns(board, store, ply);
        table[slot] = own;
        table[slot + 1] = other;
        table[slot + 2] = reached ? need : least;
        table[slot + 3] = reached ? most : need - 1;
        return reached;
    }

    private boolean tryTurns(int[] board, int store, int ply) {
        int[] promise = promises[ply];
        for (int pit = 0; pit < PITS; pit++) {
            promise[pit] = TRIED;
            if (board[pit] > 0) {
                int[] next = boards[ply];
                boolean again = generator.sow(board, pit, next);
                int stored = next[again ? MoveGenerator.OWN_STORE : MoveGenerator.OTHER_STORE];
                if (stored >= store) {
                    return true;
                }
                int prospects = generator.inPlay(board) < NETWORK_FROM
                        ? (again ? 8 * PitEvaluation.STONE : 0)
                        : (again ? network.of(next) : -network.of(next));
                promise[pit] = 2 * PitEvaluation.STONE * stored + prospects + pit;
            }
        }
        for (int pit = best(promise); promise[pit] != TRIED; pit = best(promise)) {
            if (secures(board, pit, store, ply)) {
                return true;
            }
            promise[pit] = TRIED;
        }
        return false;
    }

    private static int row(int[] board, int first) {
        int row = 0;
        for (int pit = 0; pit < PITS; pit++) {
            row = row << PIT_BITS | board[first + pit];
        }
        return row;
    }

    private static int best(int[] promise) {
        int best = 0;
        for (int pit = 1; pit < PITS; pit++) {
            best = promise[pit] > promise[best] ? pit : best;
        }
        return best;
    }
}
