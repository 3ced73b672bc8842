package muehle.engine.notation;

import java.util.List;
import java.util.function.IntBinaryOperator;
import muehle.engine.rules.Board;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Turn;

/** Turns as text: {@code d2}, {@code d2-d3}, {@code d2xa1} and {@code d2-d3xa1}. */
public final class TurnText {
    private TurnText() {}

    /** Reads exactly what {@link Turn#toString} writes; anything else is an {@link InputException}. */
    public static Turn parse(String text) {
        return parse(text, Board::pointAt);
    }

    /** The same on another board, which gives the point at a column and row, or -1. */
    public static Turn parse(String text, IntBinaryOperator board) {
        boolean moves = text.startsWith("-", 2);
        int moveLength = moves ? 5 : 2;
        boolean takes = text.startsWith("x", moveLength);
        if (text.length() != moveLength + (takes ? 3 : 0)) {
            throw notATurn(text);
        }
        return new Turn(
                moves ? point(text, 0, board) : Turn.NONE,
                point(text, moveLength - 2, board),
                takes ? point(text, moveLength + 1, board) : Turn.NONE);
    }

    public static String join(List<Turn> turns, String separator) {
        StringBuilder text = new StringBuilder();
        for (Turn turn : turns) {
            text.append(text.length() == 0 ? "" : separator).append(turn);
        }
        return text.toString();
    }

    private static int point(String text, int at, IntBinaryOperator board) {
        int point = board.applyAsInt(text.charAt(at) - 'a', text.charAt(at + 1) - '1');
        if (point < 0) {
            throw notATurn(text);
        }
        return point;
    }

    private static InputException notATurn(String text) {
        return new InputException("turn.syntax", "\"{0}\" is not a turn such as d2, d2-d3 or d2-d3xa1", text);
    }
}
