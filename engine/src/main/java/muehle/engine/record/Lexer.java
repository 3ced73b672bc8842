package muehle.engine.record;

import static muehle.engine.record.Characters.isDigit;
import static muehle.engine.record.Characters.isLetter;

import java.util.ArrayList;
import java.util.List;
import muehle.engine.record.Token.Kind;
import muehle.engine.rules.InputException;

/**
 * Cuts a text into the tokens of its main line, in one pass. Variations are dropped unread, so they may hold anything.
 * Whether a stray word or bracket is a fault is not decided here: a title may have them.
 */
final class Lexer {
    private static final int DEEPEST = 100;
    private static final String WORD_ENDS = " (){}[],;:|\"";

    /** Words that stand among turns and change nothing. */
    private static final String FILLERS = " white black moves turns startpos position board fen result resigns resigned"
            + " wins won draw drawn weiß weiss schwarz aufgabe aufgegeben gewinnt remis beyaz siyah terk berabere"
            + " blancs noirs abandon abandonne nulle ";

    private final String original;
    private final Cursor cursor;
    private final List<Token> tokens = new ArrayList<>();

    /** Where in {@link #tokens} each open variation began. */
    private final List<Integer> variations = new ArrayList<>();

    private int line = 1;
    private int linesCountedTo;
    private int openSquareBrackets;
    private int tokensAtLastVariation = -1;
    private boolean bracesNest = true;
    private boolean bracesClose = true;

    private Lexer(String text) {
        original = text;
        cursor = new Cursor(Characters.fold(text));
    }

    static List<Token> tokens(String text) {
        Lexer lexer = new Lexer(text);
        while (lexer.cursor.at < text.length()) {
            lexer.step();
        }
        return lexer.tokens;
    }

    private void step() {
        char c = cursor.peek();
        switch (c) {
            case ' ', '\n' -> cursor.at++;
            case '{' -> braceComment();
            case '(' -> {
                variations.add(tokens.size());
                requireShallow(variations.size());
                single(Kind.BRACKET);
            }
            case ')' -> closeVariation();
            case '}' -> single(Kind.BRACKET);
            case '[' -> squareBracket();
            case ']' -> {
                openSquareBrackets = Math.max(0, openSquareBrackets - 1);
                single(Kind.WORD);
            }
            case ';' -> semicolon();
            case '$' -> cursor.skip("$0123456789");
            default -> plain(c);
        }
    }

    private void plain(char c) {
        Token token = Headers.position(cursor);
        token = token != null ? token : cursor.notation();
        if (token != null) {
            add(token);
            // In "1) d6" the bracket is the number's own.
            cursor.at += token.kind == Kind.NUMBER && cursor.peek() == ')' && variations.isEmpty() ? 1 : 0;
        } else if (isLetter(c) || isDigit(c)) {
            word();
        } else if ((c == '%' || c == '#' || (c == '/' && cursor.peek(1) == '/')) && beginsLine()) {
            cursor.until("");
        } else if (c == '*' && isUnfinishedMark()) {
            single(Kind.RESULT);
        } else {
            cursor.at++;
        }
    }

    private void word() {
        Token token = new Token(Kind.WORD, cursor.at);
        String word = cursor.until(WORD_ENDS);
        token.label = cursor.peek() == ':';
        String bare = word.endsWith(".") || word.endsWith("!") ? word.substring(0, word.length() - 1) : word;
        if (!FILLERS.contains(" " + bare + " ")) {
            add(token);
        }
    }

    /** Whether the asterisk here ends its line after a space, unlike a bullet or Markdown's emphasis. */
    private boolean isUnfinishedMark() {
        int start = cursor.at++;
        cursor.skip(" ");
        boolean endsLine = cursor.peek() == '\n';
        cursor.at = start;
        return endsLine && (start == 0 || cursor.text.charAt(start - 1) <= ' ');
    }

    private boolean beginsLine() {
        int before = cursor.at - 1;
        while (before >= 0 && cursor.text.charAt(before) == ' ') {
            before--;
        }
        return before < 0 || cursor.text.charAt(before) == '\n';
    }

    private void closeVariation() {
        if (!variations.isEmpty()) {
            int first = variations.remove(variations.size() - 1);
            while (tokens.size() > first) {
                tokens.remove(tokens.size() - 1);
            }
            tokensAtLastVariation = first;
            cursor.at++;
        } else if (tokensAtLastVariation == tokens.size()) {
            // A bracket too many straight after a variation can hide no turn.
            cursor.at++;
        } else {
            single(Kind.BRACKET);
        }
    }

    private void squareBracket() {
        Token tag = Headers.tag(cursor, original);
        if (tag == null) {
            requireShallow(++openSquareBrackets);
            single(Kind.WORD);
        } else {
            // A variation that was left open must not swallow the next game.
            variations.clear();
            add(tag);
        }
    }

    private void braceComment() {
        int end = bracesNest ? matchingBrace() : -1;
        bracesNest = end >= 0;
        if (end < 0 && bracesClose) {
            end = cursor.text.indexOf('}', cursor.at);
            bracesClose = end >= 0;
        }
        if (end < 0) {
            single(Kind.BRACKET);
        } else {
            comment(cursor.at + 1, end);
            cursor.at = end + 1;
        }
    }

    private int matchingBrace() {
        int depth = 0;
        for (int i = cursor.at; i < original.length(); i++) {
            char c = cursor.text.charAt(i);
            depth += c == '{' ? 1 : c == '}' ? -1 : 0;
            requireShallow(depth + variations.size());
            if (depth == 0) {
                return i;
            }
        }
        return -1;
    }

    /** In PGN a semicolon begins a comment, but people and spreadsheets also put it between turns. */
    private void semicolon() {
        boolean separates = !beginsLine();
        int start = ++cursor.at;
        for (int words = 0; separates && words < 2; words++) {
            cursor.skip(" \"");
            if (cursor.peek() == '\n' || cursor.peek() == ';') {
                break;
            }
            if (cursor.notation() == null) {
                cursor.until(" ;");
                separates = cursor.peek() == ';';
            }
        }
        cursor.at = start;
        if (!separates) {
            cursor.until("");
            comment(start, cursor.at);
        }
    }

    private void comment(int start, int end) {
        if (!tokens.isEmpty()) {
            tokens.get(tokens.size() - 1).addComment(original.substring(start, end));
        }
    }

    private void single(Kind kind) {
        add(new Token(kind, cursor.at++));
    }

    private void add(Token token) {
        for (; linesCountedTo < token.start; linesCountedTo++) {
            line += cursor.text.charAt(linesCountedTo) == '\n' ? 1 : 0;
        }
        token.line = line;
        token.end = cursor.at;
        if (token.kind != Kind.TAG && token.text.isEmpty()) {
            token.text = original.substring(token.start, token.end);
        }
        tokens.add(token);
    }

    private static void requireShallow(int depth) {
        if (depth > DEEPEST) {
            throw new InputException("record.tooDeep", "brackets are nested more than {0} levels deep", DEEPEST);
        }
    }
}
