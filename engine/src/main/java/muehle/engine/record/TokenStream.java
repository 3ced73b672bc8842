package muehle.engine.record;

import java.util.List;
import muehle.engine.record.Token.Kind;

/** A game's tokens, read from first to last. */
final class TokenStream {
    private final List<Token> tokens;
    private int at;

    TokenStream(List<Token> tokens) {
        this.tokens = tokens;
    }

    /** The token so many places ahead, or behind; beyond either end, an empty word. */
    Token peek(int ahead) {
        return at + ahead >= 0 && at + ahead < tokens.size() ? tokens.get(at + ahead) : new Token(Kind.WORD, 0);
    }

    Token take() {
        return tokens.get(at++);
    }

    void skip(int tokens) {
        at += tokens;
    }

    /** How many tokens have been taken. */
    int taken() {
        return at;
    }

    int left() {
        return tokens.size() - at;
    }

    /** Whether a point with one of these signs before it comes next. */
    boolean pointFollows(int signs) {
        return peek(0).kind == Kind.POINT && peek(0).has(signs);
    }
}
