package muehle.engine.record;

import muehle.engine.rules.Turn;

/** One piece of a record's main line. */
final class Token {
    enum Kind {
        TAG,
        POSITION,
        NUMBER,
        /** A turn without its capture, which always is a token of its own. */
        MOVE,
        CAPTURE,
        RESULT,
        /** Anything that is not notation: a word of a title, or a slip of the pen. */
        WORD,
        /** A bracket without its partner. */
        BRACKET,
        BROKEN_TAG
    }

    final Kind kind;
    final int start;
    int end;
    int line;

    /** A tag's name. */
    String name = "";

    /** A tag's value, a result, the folded fields of a position, or else the token as it was written. */
    String text = "";

    /** The value of a number; the target of a move; the point of a capture. */
    int value;

    int from = Turn.NONE;

    /** Whether a point is one of PlayOK's numbers rather than a coordinate. */
    boolean numeric;

    /** Whether a number announces Black's turn, as {@code 1...} does. */
    boolean dotted;

    /** Whether a colon follows a word. */
    boolean label;

    /** The comments that follow the token. */
    final StringBuilder comment = new StringBuilder(0);

    Token(Kind kind, int start) {
        this.kind = kind;
        this.start = start;
    }

    boolean isNotation() {
        return kind != Kind.WORD && kind != Kind.BRACKET;
    }

    boolean isFirstNumber() {
        return kind == Kind.NUMBER && value == 1 && !dotted;
    }

    /** Whether this is a word such as {@code h9}, which was surely meant as a turn. */
    boolean isMistypedTurn() {
        return kind == Kind.WORD
                && text.length() > 1
                && Characters.isLetter(Characters.fold(text.charAt(0)))
                && Characters.isDigit(text.charAt(1));
    }

    /** Whether this is a word of some language: it has no digit, and is too long or too foreign for a slip. */
    boolean isProse() {
        for (int i = 0; i < text.length(); i++) {
            if (Characters.isDigit(text.charAt(i))) {
                return false;
            }
        }
        return kind == Kind.WORD && (text.length() > 2 || text.charAt(0) > 0xFF);
    }

    void addComment(CharSequence more) {
        comment.append(comment.length() == 0 || more.length() == 0 ? "" : " ").append(more);
    }
}
