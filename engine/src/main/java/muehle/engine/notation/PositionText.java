package muehle.engine.notation;

import java.util.List;
import java.util.function.IntUnaryOperator;
import muehle.engine.rules.Arrangement;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Board;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Position;
import muehle.engine.rules.Side;

/** Positions as text: {@code BOARD SIDE WHITE_IN_HAND BLACK_IN_HAND [QUIET]}. */
public final class PositionText {
    private PositionText() {}

    /** Reads a position, or throws an {@link InputException} that gives the reason. */
    public static Position parse(String text) {
        return parse(text, Board.POINTS, Board::inReadingOrder).toPosition();
    }

    /** The same on a board of so many points, which {@code order} gives in reading order. */
    public static Arrangement parse(String text, int points, IntUnaryOperator order) {
        List<String> fields = Words.split(text);
        if (fields.size() < 4 || fields.size() > 5) {
            throw new InputException("position.fields", "a position has 4 or 5 fields, not {0}", fields.size());
        }
        String board = fields.get(0);
        if (board.length() != points) {
            throw new InputException("position.length", "a board has {1} points, not {0}", board.length(), points);
        }
        int white = 0;
        int black = 0;
        for (int i = 0; i < points; i++) {
            int point = 1 << order.applyAsInt(i);
            switch (board.charAt(i)) {
                case 'W' -> white |= point;
                case 'B' -> black |= point;
                case '.' -> {}
                default ->
                    throw new InputException(
                            "position.stone", "a point is W, B or a dot, not \"{0}\"", board.substring(i, i + 1));
            }
        }
        int quiet = fields.size() == 5 ? count(fields.get(4)) : 0;
        return new Arrangement(white, black, side(fields.get(1)), count(fields.get(2)), count(fields.get(3)), quiet);
    }

    /** The first four fields. */
    public static String format(Position position) {
        return format(Arrangement.of(position), Board.POINTS, Board::inReadingOrder);
    }

    /** The same on another board; see {@link #parse(String, int, IntUnaryOperator)}. */
    public static String format(Arrangement position, int points, IntUnaryOperator order) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < points; i++) {
            int point = order.applyAsInt(i);
            text.append(Bits.has(position.white(), point) ? 'W' : Bits.has(position.black(), point) ? 'B' : '.');
        }
        text.append(position.side() == Side.WHITE ? " w " : " b ");
        return text + (position.whiteInHand() + " " + position.blackInHand());
    }

    /** The text that reads back as the same position: with the quiet count, unless that is 0. */
    public static String formatWithQuiet(Position position) {
        return format(position) + (position.quiet() == 0 ? "" : " " + position.quiet());
    }

    private static Side side(String field) {
        if (!field.equals("w") && !field.equals("b")) {
            throw new InputException("position.side", "the side to move is w or b, not \"{0}\"", field);
        }
        return field.equals("w") ? Side.WHITE : Side.BLACK;
    }

    private static int count(String field) {
        int count = Words.wholeNumber(field);
        if (count < 0) {
            throw new InputException("position.count", "\"{0}\" is not a count", field);
        }
        return count;
    }
}
