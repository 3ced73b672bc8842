package muehle.engine.games.morris;

import java.util.List;
import muehle.engine.notation.Words;
import muehle.engine.rules.Arrangement;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Board;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Protect;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;
import org.jspecify.annotations.Nullable;

/**
 * Sanmill's text of a position: {@code inner/middle/outer side phase action}, each player's stones on the board and in
 * hand, then fields that grew with its versions.
 */
public final class SanmillFen {
    private static final int RING = 8;
    private static final int BOARD_LENGTH = 26;
    private static final int FEWEST_FIELDS = 8;
    private static final int OLDEST_FORM = 11;
    private static final int FORM_WITH_QUIET = 17;
    private static final int MOST_FIELDS = 18;
    private static final int LAST_MILL_FIELD = 10;
    private static final int QUIET_FIELD = 15;

    private final List<String> fields;
    private int white;
    private int black;

    /** Reads the fields of a text in lower case. */
    public SanmillFen(String text) {
        fields = Words.split(text);
        if (fields.size() < FEWEST_FIELDS || fields.size() > MOST_FIELDS) {
            throw new InputException("fen.fields", "a FEN has 11 to 18 fields, not {0}", fields.size());
        }
        readBoard(fields.get(0));
        String side = fields.get(1);
        if (!side.equals("w") && !side.equals("b")) {
            throw new InputException("position.side", "the side to move is w or b, not \"{0}\"", side);
        }
        if (count(4) != Bits.count(white) || count(6) != Bits.count(black)) {
            throw new InputException(
                    "fen.counts", "the FEN counts {0} and {1} stones, but its board has others", count(4), count(6));
        }
    }

    /** The form of 17 fields, which both the app and its engine read. */
    public static String format(Arrangement position) {
        return format(position, null, null);
    }

    /** The same with each side's banned move back, which Sanmill knows as the reverse of its last move into a mill. */
    public static String format(Arrangement position, @Nullable Turn whiteBan, @Nullable Turn blackBan) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < BOARD_LENGTH; i++) {
            int point = pointAt(i);
            if (point < 0) {
                text.append('/');
            } else {
                text.append(Bits.has(position.white(), point) ? 'O' : Bits.has(position.black(), point) ? '@' : '*');
            }
        }
        text.append(position.side() == Side.WHITE ? " w" : " b")
                .append(position.inHand(position.side()) > 0 ? " p p" : " m s");
        for (Side side : Side.values()) {
            text.append(' ').append(Bits.count(position.stones(side)));
            text.append(' ').append(position.inHand(side));
        }
        return text + " 0 0" + lastMill(whiteBan) + lastMill(blackBan) + " 0 " + position.quiet() + " 1";
    }

    private static String lastMill(@Nullable Turn ban) {
        return ban == null
                ? " 0 0"
                : " " + (RING + otherRingOrder(ban.to())) + " " + (RING + otherRingOrder(ban.from()));
    }

    /** Sanmill numbers the rings from the inside, and we from the outside. */
    private static int otherRingOrder(int point) {
        return (2 - point / RING) * RING + point % RING;
    }

    /**
     * The reverse of a side's last move into a mill, or {@code -}. Points count from 8, or with {@code ids:nodes} from
     * 0.
     */
    public String ban(Side owner) {
        if (fields.size() < FORM_WITH_QUIET) {
            return "-";
        }
        int field = LAST_MILL_FIELD + (owner == Side.WHITE ? 0 : 2);
        int first = fields.contains("ids:nodes") ? 0 : RING;
        int from = Words.wholeNumber(fields.get(field)) - first;
        int to = Words.wholeNumber(fields.get(field + 1)) - first;
        boolean moved = from != to && Math.min(from, to) >= 0 && Math.max(from, to) < Board.POINTS;
        return moved ? new Turn(otherRingOrder(to), otherRingOrder(from), Turn.NONE).toString() : "-";
    }

    /** Whether the side to move has closed a mill and not yet taken. After placing, the action alone proves nothing. */
    public boolean isCaptureDue() {
        boolean owed = isPositive(8) || (fields.size() > OLDEST_FORM && isPositive(9));
        return fields.get(3).equals("r") && (owed || fields.get(2).equals("p"));
    }

    /** Sanmill counts quiet turns while stones are placed, which only some games do. */
    public Arrangement arrangement(boolean countsWhilePlacing) {
        boolean counted = fields.size() >= FORM_WITH_QUIET && (countsWhilePlacing || count(7) == 0);
        return new Arrangement(white, black, side(), count(5), count(7), counted ? count(QUIET_FIELD) : 0);
    }

    /** The position once the capture that is due has been made; ours never stand in the middle of a turn. */
    public Arrangement afterCapture(int taken, Layout board, Protect protect) {
        int victims = side() == Side.WHITE ? black : white;
        if (taken == Turn.NONE || !Bits.has(protect.takeable(victims, board.inMills(victims)), taken)) {
            throw new InputException("fen.captureDue", "the position stops in mid-turn: a legal capture must follow");
        }
        int kept = ~(1 << taken);
        return new Arrangement(white & kept, black & kept, side().opponent(), count(5), count(7), 0);
    }

    private void readBoard(String board) {
        boolean wellFormed = board.length() == BOARD_LENGTH;
        for (int i = 0; wellFormed && i < BOARD_LENGTH; i++) {
            char c = board.charAt(i);
            int point = pointAt(i);
            wellFormed = point < 0 ? c == '/' : "o@*".indexOf(c) >= 0;
            white |= c == 'o' ? 1 << point : 0;
            black |= c == '@' ? 1 << point : 0;
        }
        if (!wellFormed) {
            throw new InputException("fen.board", "\"{0}\" is not three rings of eight O, @ or *", board);
        }
    }

    /** The point that a character of the board stands for, or -1 for a slash. */
    private static int pointAt(int index) {
        int step = index % (RING + 1);
        return step == RING ? -1 : (2 - index / (RING + 1)) * RING + step;
    }

    private Side side() {
        return fields.get(1).equals("w") ? Side.WHITE : Side.BLACK;
    }

    private boolean isPositive(int field) {
        return field < fields.size() && Words.wholeNumber(fields.get(field)) > 0;
    }

    private int count(int field) {
        String word = fields.get(field);
        int count = Words.wholeNumber(word);
        if (count < 0) {
            throw new InputException("position.count", "\"{0}\" is not a count", word);
        }
        return count;
    }
}
