package muehle.engine.rules;

import java.util.ArrayList;
import java.util.List;

/**
 * The stones, the hands and the side to move. It need not be reachable, but it is always consistent.
 *
 * @param white White's stones on the board, as a set of points
 * @param quiet the turns of the moving phase since the last capture
 */
public record Position(int white, int black, Side side, int whiteInHand, int blackInHand, int quiet) {
    public static final int STONES = 9;
    public static final Position START = new Position(0, 0, Side.WHITE, STONES, STONES, 0);

    /** Refuses an inconsistent position with an {@link InputException}. */
    public Position {
        if ((white & black) != 0 || ((white | black) & ~Board.ALL) != 0 || (whiteInHand | blackInHand | quiet) < 0) {
            throw new IllegalArgumentException("stones overlap or lie off the board, or a count is negative");
        }
        requireAtMostNine("White", "position.tooManyWhite", white, whiteInHand);
        requireAtMostNine("Black", "position.tooManyBlack", black, blackInHand);
        new Arrangement(white, black, side, whiteInHand, blackInHand, quiet).requirePlacingInTurn();
    }

    private static void requireAtMostNine(String player, String key, int stones, int inHand) {
        if (inHand > STONES - Bits.count(stones)) {
            throw new InputException(key, player + " has more than nine stones");
        }
    }

    public int stones(Side owner) {
        return owner == Side.WHITE ? white : black;
    }

    public int inHand(Side owner) {
        return owner == Side.WHITE ? whiteInHand : blackInHand;
    }

    /** The stones in both hands. */
    public int unplaced() {
        return whiteInHand + blackInHand;
    }

    /** The player's stones on the board and in hand together. */
    public int stonesLeft(Side owner) {
        return Bits.count(stones(owner)) + inHand(owner);
    }

    /** The stones of the side to move. */
    public int own() {
        return stones(side);
    }

    /** The stones of the side that waits. */
    public int other() {
        return stones(side.opponent());
    }

    public int empty() {
        return Board.ALL & ~(white | black);
    }

    public boolean isPlacing() {
        return blackInHand > 0;
    }

    public boolean flies(Side owner, Rules rules) {
        return rules.flying() && inHand(owner) == 0 && stonesLeft(owner) == 3;
    }

    /** The turns of the side to move, draws ignored; none once a player is down to two stones. */
    public List<Turn> turns(Rules rules) {
        List<Turn> turns = new ArrayList<>();
        if (stonesLeft(Side.WHITE) >= 3 && stonesLeft(Side.BLACK) >= 3) {
            int[] codes = new int[TurnCodes.MAX_TURNS];
            int count = TurnCodes.generate(own(), other(), inHand(side), rules.flying(), codes, 0);
            for (int i = 0; i < count; i++) {
                add(TurnCodes.decode(codes[i]), rules.protect(), turns);
            }
        }
        return turns;
    }

    /** The generator knows the usual protection, so a mill's first capture stands for all that the rule allows. */
    private void add(Turn turn, Protect protect, List<Turn> turns) {
        if (!turn.isCapture()) {
            turns.add(turn);
        } else if (turn.taken() == Bits.first(Board.takeable(other()))) {
            int victims = protect.takeable(other(), Board.inMills(other()));
            do {
                turns.add(new Turn(turn.from(), turn.to(), victims == 0 ? Turn.NONE : Bits.first(victims)));
                victims &= victims - 1;
            } while (victims != 0);
        }
    }

    /** The position after one of {@link #turns}. {@link Game#play} checks a turn; this does not. */
    public Position after(Turn turn) {
        int code = TurnCodes.encode(turn);
        int own = own() ^ TurnCodes.moved(code);
        int other = other() ^ TurnCodes.taken(code);
        int placed = turn.isPlacement() ? 1 : 0;
        int nextQuiet = turn.isPlacement() || turn.isCapture() ? 0 : quiet + 1;
        return side == Side.WHITE
                ? new Position(own, other, Side.BLACK, whiteInHand - placed, blackInHand, nextQuiet)
                : new Position(other, own, Side.WHITE, whiteInHand, blackInHand - placed, nextQuiet);
    }

    /** Whether this is the same position in the sense of the repetition rule, which ignores the quiet count. */
    public boolean repeats(Position earlier) {
        return white == earlier.white
                && black == earlier.black
                && side == earlier.side
                && blackInHand == earlier.blackInHand;
    }
}
