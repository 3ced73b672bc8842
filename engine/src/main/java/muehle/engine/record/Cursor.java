package muehle.engine.record;

import static muehle.engine.record.Characters.isDigit;
import static muehle.engine.record.Characters.isLetter;

import muehle.engine.record.Token.Kind;
import muehle.engine.rules.Board;
import org.jspecify.annotations.Nullable;

/** A place in a folded text, and the small pieces of notation that can start there. */
final class Cursor {
    private static final String[] RESULTS = {"1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5", "0,5-0,5", "1/2", "½"};
    private static final int LONGEST_NUMBER = 4;

    final String text;
    int at;

    Cursor(String folded) {
        text = folded;
    }

    /** The character here. The end of the text reads as the end of a line. */
    char peek() {
        return peek(0);
    }

    char peek(int ahead) {
        return at + ahead < text.length() ? text.charAt(at + ahead) : '\n';
    }

    /** Moves over any run of these characters, and tells whether there was one. */
    boolean skip(String characters) {
        int start = at;
        while (at < text.length() && characters.indexOf(peek()) >= 0) {
            at++;
        }
        return at > start;
    }

    /** Moves to the next of these characters or to the end of the line, and returns what it passed. */
    String until(String characters) {
        int start = at;
        while (peek() != '\n' && characters.indexOf(peek()) < 0) {
            at++;
        }
        return text.substring(start, at);
    }

    /** Reads a result, number, move or capture. Where there is none, it stays in place. */
    @Nullable
    Token notation() {
        int start = at;
        for (int attempt = 0; attempt < 4; attempt++) {
            Token token = attempt == 0 ? result() : attempt == 1 ? number() : attempt == 2 ? move() : capture();
            if (token != null) {
                return token;
            }
            at = start;
        }
        return null;
    }

    private @Nullable Token result() {
        int start = at;
        for (int i = 0; i < RESULTS.length; i++) {
            at = start;
            if (matches(RESULTS[i]) && atBoundary()) {
                Token token = new Token(Kind.RESULT, start);
                token.text = RESULTS[Math.min(i, 2)];
                return token;
            }
        }
        return null;
    }

    /** Moves over a result, whose dash may be a colon and may have spaces around it. */
    private boolean matches(String result) {
        for (int i = 0; i < result.length(); i++) {
            if (result.charAt(i) == '-') {
                skip(" ");
                if (!skip("-:")) {
                    return false;
                }
                skip(" ");
            } else if (peek() == result.charAt(i)) {
                at++;
            } else {
                return false;
            }
        }
        return true;
    }

    /** A move number: {@code 1.}, {@code 1...}, {@code 1)}, {@code 1:}, or a bare one before a coordinate. */
    private @Nullable Token number() {
        int start = at;
        int value = digits();
        if (value < 0 || isDate()) {
            return null;
        }
        int afterDigits = at;
        skip(" ");
        int dots = 0;
        while (peek() == '.' || peek() == '…' || (dots > 0 && peek() == ' ')) {
            dots += peek() == ' ' ? 0 : peek() == '.' ? 1 : 3;
            at++;
        }
        if (dots == 0) {
            at = afterDigits;
            boolean punctuated = peek() == ')' || (peek() == ':' && !isDigit(peek(1)));
            skip(" ,;|\"");
            if (!punctuated && !(peek() >= 'a' && peek() <= 'g' && isDigit(peek(1)))) {
                return null;
            }
            at = afterDigits;
        }
        Token token = new Token(Kind.NUMBER, start);
        token.value = value;
        token.dotted = dots >= 3;
        return token;
    }

    /** Whether {@code .12.2} or the like follows. */
    private boolean isDate() {
        int second = isDigit(peek(2)) ? 3 : 2;
        return peek() == '.' && isDigit(peek(1)) && peek(second) == '.' && isDigit(peek(second + 1));
    }

    private @Nullable Token move() {
        int start = at;
        boolean numeric = isDigit(peek());
        int first = point(numeric);
        if (first < 0) {
            return null;
        }
        int afterFirst = at;
        boolean spaced = skip(" ");
        boolean dashed = skip("->");
        if (dashed) {
            // A word processor breaks a line after a dash, but a dash that begins a line is a bullet.
            skip(spaced ? " " : " \n");
        }
        int second = dashed || !spaced ? point(numeric) : -1;
        if (second < 0) {
            at = afterFirst;
        }
        if (!atBoundary() && peek() != 'x' && !(peek() == '-' && peek(1) == 'x')) {
            return null;
        }
        Token token = new Token(Kind.MOVE, start);
        token.numeric = numeric;
        token.from = second < 0 ? token.from : first;
        token.value = second < 0 ? first : second;
        return token;
    }

    private @Nullable Token capture() {
        Token token = new Token(Kind.CAPTURE, at);
        if (peek() != 'x') {
            return null;
        }
        at++;
        skip(" \n");
        token.numeric = isDigit(peek());
        token.value = point(token.numeric);
        return token.value >= 0 && (atBoundary() || peek() == 'x') ? token : null;
    }

    private int point(boolean numeric) {
        if (numeric) {
            int number = digits();
            return number >= 1 && number <= Board.POINTS ? Board.inReadingOrder(number - 1) : -1;
        }
        int point = isDigit(peek(1)) ? Board.pointAt(peek() - 'a', peek(1) - '1') : -1;
        at += 2;
        return point;
    }

    private int digits() {
        int start = at;
        int value = 0;
        while (isDigit(peek()) && at - start <= LONGEST_NUMBER) {
            value = 10 * value + peek() - '0';
            at++;
        }
        return at == start || at - start > LONGEST_NUMBER ? -1 : value;
    }

    private boolean atBoundary() {
        char c = peek();
        return !isDigit(c) && !isLetter(c) && c != '-' && !("./:".indexOf(c) >= 0 && isDigit(peek(1)));
    }
}
