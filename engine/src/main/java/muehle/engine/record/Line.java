package muehle.engine.record;

import java.util.ArrayList;
import java.util.List;
import muehle.engine.record.Token.Kind;

/** The tokens of one line, and the signs of whether it holds turns or prose. A tag or position is a line alone. */
final class Line {
    /** A title may name this many turns, as in "The 1. d6 f4 opening". */
    private static final int MOST_TURNS_IN_TITLE = 3;

    final List<Token> tokens = new ArrayList<>();

    private int coordinates;
    private int numerals;
    private int strangers;
    private boolean prose;

    /** Whether the next line that matters is the beginning of a game. */
    private boolean gameFollows;

    static List<Line> of(List<Token> tokens) {
        List<Line> lines = new ArrayList<>();
        Token previous = null;
        for (Token token : tokens) {
            if (previous == null
                    || previous.line != token.line
                    || previous.kind == Kind.RESULT
                    || isHeader(previous)
                    || isHeader(token)) {
                lines.add(new Line());
            }
            lines.get(lines.size() - 1).add(token);
            previous = token;
        }
        for (int i = lines.size() - 2; i >= 0; i--) {
            Line next = lines.get(i + 1);
            lines.get(i).gameFollows =
                    isHeader(next.first()) || next.opening() >= 0 || (next.gameFollows && !next.isMostlyTurns());
        }
        return lines;
    }

    static boolean isHeader(Token token) {
        return token.kind == Kind.TAG || token.kind == Kind.BROKEN_TAG || token.kind == Kind.POSITION;
    }

    private void add(Token token) {
        tokens.add(token);
        if (token.kind == Kind.MOVE || token.isMistypedTurn()) {
            numerals += token.numeric ? 1 : 0;
            coordinates += token.numeric ? 0 : 1;
        } else if (!token.isNotation()) {
            strangers++;
            prose |= token.isProse();
        }
    }

    Token first() {
        return tokens.get(0);
    }

    /** Above a game: where the turns begin in this line, or -1 if it is a title. */
    int firstTurnOfGame() {
        int opening = opening();
        boolean couldBeTitle = prose || (coordinates == 0 && opening < 0);
        if (gameFollows && couldBeTitle && coordinates + numerals <= MOST_TURNS_IN_TITLE) {
            return -1;
        }
        int start = opening >= 0 ? opening : afterLabel();
        return start >= 0 ? start : strangers == 0 || isMostlyTurns() ? 0 : -1;
    }

    /** Within a game: whether this line is commentary, or the title of the next game. */
    boolean isProse() {
        if (first().kind == Kind.NUMBER) {
            return prose && gameFollows && coordinates + numerals == 0;
        }
        return prose && first().kind == Kind.WORD && !first().isMistypedTurn() && !isMostlyTurns();
    }

    /** Within a game: whether another one begins here at move 1, perhaps behind its title. */
    boolean beginsAnew() {
        int opening = opening();
        for (int i = opening; opening > 0 && i < tokens.size(); i++) {
            if (!tokens.get(i).isNotation()) {
                return false;
            }
        }
        return opening >= 0;
    }

    /** Where {@code 1.} and a turn stand with no turn before them, or -1. */
    private int opening() {
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            boolean turnFollows = i + 1 < tokens.size() ? tokens.get(i + 1).kind == Kind.MOVE : i == 0;
            if (token.isFirstNumber() && turnFollows) {
                return i;
            }
            if (token.kind == Kind.BRACKET || (token.kind == Kind.MOVE && (strangers == 0 || !token.numeric))) {
                break;
            }
        }
        return -1;
    }

    /** Where the turns begin in a line such as "Züge: d6 f4", or -1. */
    private int afterLabel() {
        for (int i = 0; i + 1 < tokens.size() && tokens.get(i).kind != Kind.MOVE; i++) {
            Token next = tokens.get(i + 1);
            if (tokens.get(i).label && next.kind == Kind.MOVE && !next.numeric) {
                return i + 1;
            }
        }
        return -1;
    }

    /** Numerals count half, since titles are full of them. */
    private boolean isMostlyTurns() {
        return 2 * coordinates + numerals >= Math.max(1, 2 * strangers);
    }
}
