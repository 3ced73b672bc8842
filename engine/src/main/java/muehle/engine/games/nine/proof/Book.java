package muehle.engine.games.nine.proof;

import muehle.engine.rules.TurnCodes;
import muehle.engine.search.ByteReader;

/**
 * Prepared turns, which replace the policy's own in the positions listed. They make up several strategies, one of which
 * is followed in a game. A turn of no strategy is no longer played, but stays proved for the sake of saved games.
 */
public final class Book {
    public static final int STRATEGIES = 8;

    /** A set of strategies has a bit for each. */
    public static final int ALL_STRATEGIES = (1 << STRATEGIES) - 1;

    /** No position lists more turns. */
    public static final int MOST_TURNS = 16;

    private final PositionList positions;
    /** For each position, where its turns begin in the two arrays below. */
    private final int[] starts;
    /** Each turn as its index in the order of {@link TurnCodes#generate}. */
    private final byte[] turns;

    /** For each turn, the set of strategies that play it. */
    private final byte[] strategies;

    /** Reads a book on its own, as it stands within the proof's data. */
    public Book(byte[] data) {
        this(new ProofReader(data, 0));
    }

    Book(ProofReader in) {
        positions = new PositionList(in);
        starts = new int[positions.size() + 1];
        for (int i = 0; i < positions.size(); i++) {
            int count = in.nextByte();
            if (count < 1 || count > MOST_TURNS) {
                throw ByteReader.damaged("a position of the book has " + count + " turns");
            }
            starts[i + 1] = starts[i] + count;
        }
        turns = in.nextBytes(starts[positions.size()]);
        strategies = in.nextBytes(turns.length);
    }

    public PositionList positions() {
        return positions;
    }

    /** Writes the codes of a canonical position's turns, and tells how many they are: 0 if it is not listed. */
    public int turns(int own, int other, int unplaced, int[] out) {
        int index = positions.indexOf(own, other, unplaced);
        if (index < 0) {
            return 0;
        }
        int[] legal = new int[TurnCodes.MAX_TURNS];
        int count = TurnCodes.generate(own, other, (unplaced + 1) / 2, true, legal, 0);
        for (int i = starts[index]; i < starts[index + 1]; i++) {
            if (turns[i] < 0 || turns[i] >= count) {
                throw ByteReader.damaged("the book has a turn that is not legal");
            }
            out[i - starts[index]] = legal[turns[i]];
        }
        return starts[index + 1] - starts[index];
    }

    /** The set of strategies that play a canonical position's nth turn. Outside the book, that is all of them. */
    public int strategies(int own, int other, int unplaced, int nth) {
        int index = positions.indexOf(own, other, unplaced);
        return index < 0 ? ALL_STRATEGIES : strategies[starts[index] + nth] & ALL_STRATEGIES;
    }
}
