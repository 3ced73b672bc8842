package muehle.engine.rules;

/**
 * The turn generator, on turns packed into 15 bits so that a search allocates nothing.
 *
 * <pre>
 *  14    10 9     5 4     0
 *  | taken | from  |  to  |     24 stands for no point: its bit lies off the board
 * </pre>
 */
public final class TurnCodes {
    /** Room for any position: nine stones have at most 32 slides, three at most 54 flights, and few of them take. */
    public static final int MAX_TURNS = 128;

    private static final int OFF_BOARD = 24;

    private TurnCodes() {}

    /**
     * Writes every turn of the player with the stones {@code own}, who has not yet lost on stones.
     *
     * @return the index after the last turn written
     */
    public static int generate(int own, int other, int inHand, boolean flying, int[] out, int start) {
        int empty = Board.ALL & ~(own | other);
        if (inHand > 0) {
            return add(OFF_BOARD, empty, own, other, out, start);
        }
        boolean flies = flying && Bits.count(own) == 3;
        int end = start;
        for (int rest = flies ? own : own & Board.neighbours(empty); rest != 0; rest &= rest - 1) {
            int stone = rest & -rest;
            end = add(Bits.first(stone), flies ? empty : Board.neighbours(stone) & empty, own ^ stone, other, out, end);
        }
        return end;
    }

    private static int add(int from, int targets, int staying, int other, int[] out, int start) {
        int closers = other == 0 ? 0 : Board.millClosers(staying);
        int end = start;
        for (int rest = targets; rest != 0; rest &= rest - 1) {
            int move = from << 5 | Bits.first(rest);
            if ((rest & -rest & closers) == 0) {
                out[end++] = OFF_BOARD << 10 | move;
            } else {
                for (int victims = Board.takeable(other); victims != 0; victims &= victims - 1) {
                    out[end++] = Bits.first(victims) << 10 | move;
                }
            }
        }
        return end;
    }

    /** The points on which the mover's stones change. */
    public static int moved(int code) {
        return (1 << (code & 31) | 1 << (code >> 5 & 31)) & Board.ALL;
    }

    /** The captured stone as a set, empty if there is none. */
    public static int taken(int code) {
        return 1 << (code >> 10) & Board.ALL;
    }

    public static int encode(Turn turn) {
        return (turn.isCapture() ? turn.taken() : OFF_BOARD) << 10
                | (turn.isPlacement() ? OFF_BOARD : turn.from()) << 5
                | turn.to();
    }

    public static Turn decode(int code) {
        return new Turn(pointOrNone(code >> 5 & 31), code & 31, pointOrNone(code >> 10));
    }

    private static int pointOrNone(int field) {
        return field == OFF_BOARD ? Turn.NONE : field;
    }
}
