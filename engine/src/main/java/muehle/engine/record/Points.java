package muehle.engine.record;

import static muehle.engine.record.Characters.isDigit;
import static muehle.engine.record.Characters.isLetter;

import java.util.ArrayList;
import java.util.List;
import muehle.engine.record.Token.Kind;
import muehle.engine.rules.Board;
import org.jspecify.annotations.Nullable;

/** Scans a word for the points and pits that turns are made of. */
final class Points {
    private static final int LONGEST_SLIP = 3;

    private Points() {}

    /** Moves over letters and digits. They are points with crosses between them, or else one word or slip. */
    static List<Token> scan(Cursor cursor) {
        int start = cursor.at;
        List<Token> points = new ArrayList<>();
        while (isInWord(cursor.peek())) {
            boolean crossed = cursor.peek() == 'x';
            cursor.at += crossed ? 1 : 0;
            if (!isInWord(cursor.peek())) {
                break;
            }
            Token point = point(cursor);
            if (point.value < 0 || (!points.isEmpty() && point.numeric != points.get(0).numeric)) {
                return List.of(word(cursor, start));
            }
            point.signs = crossed ? Token.CROSS : points.isEmpty() ? 0 : Token.DASH;
            points.add(point);
        }
        return points;
    }

    /** An old Sanmill's {@code (2,1)}. It is a slip, lest it pass for a variation. */
    static @Nullable Token ringAndPlace(Cursor cursor) {
        boolean ring = cursor.peek(1) >= '1' && cursor.peek(1) <= '3';
        if (!ring || cursor.peek(2) != ',' || !isDigit(cursor.peek(3)) || cursor.peek(4) != ')') {
            return null;
        }
        Token slip = new Token(Kind.POINT, cursor.at);
        cursor.at += "(2,1)".length();
        return slip;
    }

    /** Moves over the {@code (10)} of {@code 76(10)}, if that is what stands here. */
    static boolean readStore(Cursor cursor, Token before) {
        int start = cursor.at++;
        int store = cursor.digits();
        boolean found = before.kind == Kind.POINT && before.numeric && store >= 0 && cursor.peek() == ')';
        before.store = found ? store : before.store;
        cursor.at = found ? cursor.at + 1 : start;
        return found;
    }

    private static Token point(Cursor cursor) {
        Token token = new Token(Kind.POINT, cursor.at);
        token.numeric = isDigit(cursor.peek());
        if (token.numeric) {
            token.value = cursor.digits();
        } else if (isDigit(cursor.peek(1))) {
            token.value = Board.pointAt(cursor.peek() - 'a', cursor.peek(1) - '1');
            cursor.at += 2;
        }
        token.end = cursor.at;
        return token;
    }

    /** A letter before a digit, at the start of a word or in a short one, was meant as a turn; so was {@code 4b}. */
    private static Token word(Cursor cursor, int start) {
        int firstDigit = -1;
        for (cursor.at = start; isInWord(cursor.peek()); cursor.at++) {
            boolean afterLetter = cursor.at > start && isLetter(cursor.text.charAt(cursor.at - 1));
            firstDigit = firstDigit < 0 && afterLetter && isDigit(cursor.peek()) ? cursor.at - start : firstDigit;
        }
        boolean slip = firstDigit == 1 || (firstDigit > 0 && cursor.at - start <= LONGEST_SLIP);
        char second = cursor.peek(-1);
        slip |= cursor.at == start + 2 && isDigit(cursor.peek(-2)) && second >= 'a' && second <= 'g';
        Token token = new Token(slip ? Kind.POINT : Kind.WORD, start);
        token.end = cursor.at;
        return token;
    }

    private static boolean isInWord(char c) {
        return isLetter(c) || isDigit(c);
    }
}
