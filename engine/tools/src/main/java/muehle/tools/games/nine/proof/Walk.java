package muehle.tools.games.nine.proof;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import muehle.engine.games.nine.proof.Book;
import muehle.engine.rules.Position;
import muehle.engine.rules.TurnCodes;
import muehle.tools.proof.StagedWalk;
import muehle.tools.support.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Visits once each position that can arise when we play a guide's turns and the opponent any. It goes layer by layer,
 * and sweeps the rows of a layer until it finds nothing new. It ends where the opponent has few enough stones.
 */
final class Walk implements StagedWalk<List<Walk.Guide>> {
    /** Writes our turns in a canonical position, at most {@link Book#MOST_TURNS}, and tells how many. */
    @FunctionalInterface
    interface Guide {
        int turns(int own, int other, int unplaced, int[] out);
    }

    private final int fewStones;
    private final @Nullable PositionSet[] reached = new PositionSet[Layer.COUNT];
    private final int[] replies = new int[TurnCodes.MAX_TURNS];
    private final int[] quietReplies = new int[TurnCodes.MAX_TURNS];

    private int layer = Layer.COUNT - 1;
    /** Those positions of the present layer that have been visited. */
    private @Nullable PositionSet visited;

    private int nextRow;

    Walk(int fewStones) {
        this.fewStones = fewStones;
    }

    /** Starts from a position with either colour: with us to move, and with the opponent. */
    void startFrom(Position start) {
        int unplaced = start.unplaced();
        add(start.own(), start.other(), unplaced);
        addReplies(/* own= */ start.other(), /* other= */ start.own(), unplaced);
    }

    /** The layer that {@link #step} works on, or null when the walk is complete. */
    @Nullable
    Layer layer() {
        while (layer >= 0 && reached[layer] == null) {
            layer--;
        }
        return layer < 0 ? null : Layer.numbered(layer);
    }

    @Override
    public @Nullable String stage() {
        Layer present = layer();
        return present == null ? null : present.heading();
    }

    /**
     * Goes on by some rows of the present {@link #layer}, and tells how many positions it visited.
     *
     * @param guides one for each thread; they take nearly all the time
     */
    @Override
    public int step(List<Guide> guides, int enough) {
        int unplaced = Layer.numbered(layer).unplaced();
        int[] stones = takeFresh(enough);
        int count = stones.length / 2;
        // No turn has the code 0, so that marks the places left free.
        int[] turns = new int[count * Book.MOST_TURNS];
        Workers.forEach(count, guides, guide -> {
            int[] given = new int[Book.MOST_TURNS];
            return i -> {
                int many = guide.turns(stones[2 * i], stones[2 * i + 1], unplaced, given);
                System.arraycopy(given, 0, turns, i * Book.MOST_TURNS, many);
            };
        });
        for (int i = 0; i < count; i++) {
            for (int at = i * Book.MOST_TURNS; at < (i + 1) * Book.MOST_TURNS && turns[at] != 0; at++) {
                int own = stones[2 * i] ^ TurnCodes.moved(turns[at]);
                addReplies(own, stones[2 * i + 1] ^ TurnCodes.taken(turns[at]), Math.max(0, unplaced - 1));
            }
        }
        if (count == 0) {
            reached[layer] = null;
            visited = null;
            nextRow = 0;
        }
        return count;
    }

    /** Our stones and theirs for each position that is not yet visited, from the next rows. */
    private int[] takeFresh(int enough) {
        PositionSet all = set(layer);
        PositionSet done = visited == null ? new PositionSet(Layer.numbered(layer)) : visited;
        visited = done;
        IntStream.Builder stones = IntStream.builder();
        int count = 0;
        for (int rows = 0; rows < all.rows() && count < enough; rows++) {
            count += all.hasRow(nextRow) ? takeRow(all, done.row(nextRow), stones) : 0;
            nextRow = (nextRow + 1) % all.rows();
        }
        return stones.build().toArray();
    }

    private int takeRow(PositionSet all, long[] done, IntStream.Builder stones) {
        long[] bits = all.row(nextRow);
        int own = all.ownAt(nextRow);
        int count = 0;
        for (int word = 0; word < bits.length; word++) {
            for (long fresh = bits[word] & ~done[word]; fresh != 0; fresh &= fresh - 1) {
                stones.add(own).add(all.otherAt(own, word * Long.SIZE + Long.numberOfTrailingZeros(fresh)));
                count++;
            }
            done[word] = bits[word];
        }
        return count;
    }

    /** Adds all that the opponent, who is to move, can make of a position. */
    private void addReplies(int own, int other, int unplaced) {
        int inHand = (unplaced + 1) / 2;
        int left = Math.max(0, unplaced - 1);
        int stones = Integer.bitCount(other);
        if (stones + inHand < 3 || (left == 0 && stones + inHand <= fewStones)) {
            return;
        }
        int count = TurnCodes.generate(other, own, inHand, true, replies, 0);
        int quiet = 0;
        for (int i = 0; i < count; i++) {
            int moved = other ^ TurnCodes.moved(replies[i]);
            int taken = TurnCodes.taken(replies[i]);
            if (taken == 0) {
                quietReplies[quiet++] = moved;
            } else {
                add(own ^ taken, moved, left);
            }
        }
        if (quiet > 0) {
            set(Layer.number(Integer.bitCount(own), stones + Math.min(1, inHand), left))
                    .addAll(own, quietReplies, quiet);
        }
    }

    private void add(int own, int other, int unplaced) {
        set(Layer.number(Integer.bitCount(own), Integer.bitCount(other), unplaced))
                .add(own, other);
    }

    private PositionSet set(int number) {
        PositionSet set = reached[number];
        if (set == null) {
            set = new PositionSet(Layer.numbered(number));
            reached[number] = set;
        }
        return set;
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeInt(layer);
        for (PositionSet set : reached) {
            write(set, out);
        }
        write(visited, out);
    }

    private static void write(@Nullable PositionSet set, DataOutput out) throws IOException {
        out.writeBoolean(set != null);
        if (set != null) {
            set.write(out);
        }
    }

    @Override
    public void read(DataInput in) throws IOException {
        layer = in.readInt();
        for (int number = 0; number < reached.length; number++) {
            reached[number] = in.readBoolean() ? PositionSet.read(Layer.numbered(number), in) : null;
        }
        visited = in.readBoolean() ? PositionSet.read(Layer.numbered(layer), in) : null;
    }
}
