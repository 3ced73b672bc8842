package muehle.tools.games.sowing;

import static muehle.engine.games.sowing.MoveGenerator.MOVER;
import static muehle.engine.games.sowing.MoveGenerator.OTHER_STORE;
import static muehle.engine.games.sowing.MoveGenerator.OWN_STORE;
import static muehle.tools.games.sowing.PackedRows.PITS;
import static muehle.tools.games.sowing.PackedRows.STONES;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import muehle.engine.games.sowing.MoveGenerator;
import muehle.engine.games.sowing.SowingState;
import muehle.engine.games.sowing.mangala.Mangala;
import muehle.tools.proof.StagedWalk;
import org.jspecify.annotations.Nullable;

/**
 * The walk of Mangala, which ends where our store holds half of all stones or few are left in the pits. On its boards
 * we are White. Each turn takes a stone off the board or moves stones on within a row, so it leads to a later layer.
 */
final class MangalaWalk implements StagedWalk<MangalaWalk.Guide> {
    /** Plays our side. */
    @FunctionalInterface
    interface Guide {
        /** A bit for each pit that we may sow. */
        int pits(int[] board);

        /** Hears of each board with few stones at which the walk ends, whichever side is to move. */
        default void ends(int[] board) {}
    }

    private static final int LAYERS_PER_STONE = 256;
    private static final int[] START = MoveGenerator.board(Mangala.VARIANT.start());

    /** What {@code correct} has found so far, by {@link #key}. It is here so that a checkpoint holds it. */
    final Map<Long, Integer> corrections = new HashMap<>();

    private final MoveGenerator generator = Mangala.VARIANT.moveGenerator();
    private final int fewStones;

    /** The keys of the boards that are yet to be visited, by layer. We are to move on all of them. */
    private final NavigableMap<Integer, Set<Long>> open = new TreeMap<>();

    /** Starts from a position that has more than few stones, with us to move and with the opponent. */
    MangalaWalk(SowingState start, int fewStones, Guide guide) {
        this.fewStones = fewStones;
        int[] board = MoveGenerator.board(start);
        for (int mover = 0; mover < 2; mover++) {
            board[MOVER] = mover;
            reach(board, guide);
        }
    }

    @Override
    public @Nullable String stage() {
        return open.isEmpty() ? null : (STONES - open.firstKey() / LAYERS_PER_STONE) + " stones";
    }

    @Override
    public int step(Guide guide, int enough) {
        Set<Long> layer = open.pollFirstEntry().getValue();
        for (long key : layer) {
            int[] board = board(key);
            sow(board, guide.pits(board), guide);
        }
        return layer.size();
    }

    /** The pits and our store, each as a one and a zero for every stone. */
    static long key(int[] board) {
        long key = 0;
        for (int cell = 0; cell <= 2 * PITS; cell++) {
            key = (key << 1 | 1) << board[cell < 2 * PITS ? cell : OWN_STORE];
        }
        return key;
    }

    static int[] board(long key) {
        int[] board = START.clone();
        board[OTHER_STORE] = STONES;
        long rest = key;
        for (int cell = 2 * PITS; cell >= 0; cell--) {
            int count = Long.numberOfTrailingZeros(rest);
            board[cell < 2 * PITS ? cell : OWN_STORE] = count;
            board[OTHER_STORE] -= count;
            rest >>>= count + 1;
        }
        return board;
    }

    private void sow(int[] board, int pits, Guide guide) {
        int[] next = new int[MoveGenerator.CELLS];
        for (int pit = 0; pit < PITS; pit++) {
            if (board[pit] > 0 && (pits >> pit & 1) != 0) {
                generator.sow(board, pit, next);
                reach(next, guide);
            }
        }
    }

    private void reach(int[] board, Guide guide) {
        boolean ours = board[MOVER] == 0;
        if (board[ours ? OWN_STORE : OTHER_STORE] >= STONES / 2) {
            return;
        }
        if (generator.inPlay(board) <= fewStones) {
            guide.ends(board);
        } else if (ours) {
            open.computeIfAbsent(layer(board), layer -> new HashSet<>()).add(key(board));
        } else {
            sow(board, -1, guide);
        }
    }

    private int layer(int[] board) {
        int layer = LAYERS_PER_STONE * (STONES - generator.inPlay(board));
        for (int cell = 0; cell < 2 * PITS; cell++) {
            layer += cell % PITS * board[cell];
        }
        return layer;
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeInt(open.values().stream().mapToInt(Set::size).sum());
        for (Set<Long> layer : open.values()) {
            for (long key : layer) {
                out.writeLong(key);
            }
        }
        out.writeInt(corrections.size());
        for (Map.Entry<Long, Integer> correction : corrections.entrySet()) {
            out.writeLong(correction.getKey());
            out.writeByte(correction.getValue());
        }
    }

    @Override
    public void read(DataInput in) throws IOException {
        open.clear();
        for (int i = in.readInt(); i > 0; i--) {
            long key = in.readLong();
            open.computeIfAbsent(layer(board(key)), layer -> new HashSet<>()).add(key);
        }
        for (int i = in.readInt(); i > 0; i--) {
            corrections.put(in.readLong(), (int) in.readByte());
        }
    }
}
