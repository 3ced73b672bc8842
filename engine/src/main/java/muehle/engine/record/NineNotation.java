package muehle.engine.record;

import muehle.engine.game.RuleSet;
import muehle.engine.game.State;
import muehle.engine.game.Variant;
import muehle.engine.nine.NineDialect;
import muehle.engine.nine.NineMensMorris;
import muehle.engine.nine.SanmillFen;
import muehle.engine.notation.PositionText;
import muehle.engine.notation.Words;
import muehle.engine.pgn.Dialect;
import muehle.engine.record.Token.Kind;
import muehle.engine.rules.Board;
import muehle.engine.rules.Game;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Turn;

/** Nine Men's Morris in coordinates or in PlayOK's numerals. The board says how many points a turn has. */
final class NineNotation implements Notation {
    private static final String NAMES =
            " ninemensmorris ninemenmorris ninemansmorris 9mensmorris 9mm nmm standard9mm morris"
                    + " mill mills merels mhle muhle muehle mhlespiel dokuzta dokuztas moulin jeudumoulin ";

    @Override
    public Variant variant() {
        return NineMensMorris.VARIANT;
    }

    @Override
    public Dialect dialect() {
        return new NineDialect();
    }

    @Override
    public boolean isNamed(String name) {
        return Characters.isOneOf(name, NAMES);
    }

    @Override
    public boolean couldRead(String position) {
        return position.indexOf(',') < 0;
    }

    @Override
    public State start(RuleSet rules, String position, Tape tape) {
        if (position.indexOf('/') < 0) {
            String board = Words.split(position).get(0);
            return rules.from(board.replace('w', 'W').replace('b', 'B') + position.substring(board.length()));
        }
        SanmillFen fen = new SanmillFen(position);
        return rules.from(
                PositionText.formatWithQuiet(fen.isCaptureDue() ? fen.afterCapture(dueCapture(tape)) : fen.position()));
    }

    @Override
    public State play(State game, Tape tape) {
        Game board = NineMensMorris.game(game);
        boolean opensMove = tape.peek(-1).kind == Kind.NUMBER;
        Token first = tape.take();
        int from = Turn.NONE;
        int to = point(first, game);
        if (first.has(Token.CROSS)) {
            throw notATurn(first, "x" + first.text, game);
        }
        // While stones are placed, "1. d6 - f4" is two turns.
        boolean dashParts =
                tape.peek(0).line != first.line || (opensMove && tape.peek(0).has(Token.SPACE));
        int joiners = !board.position().isPlacing() ? Token.DASH | Token.LOST : dashParts ? 0 : Token.DASH;
        if (tape.pointFollows(joiners) && !tape.pointFollows(Token.CROSS)) {
            from = to;
            to = point(tape.take(), game);
        }
        int taken = reachCapture(tape, closesMill(board, from, to)) ? point(tape.take(), game) : Turn.NONE;
        if (tape.pointFollows(Token.CROSS)) {
            throw new InputException(
                    "record.twoCaptures",
                    "turn {0} takes two stones, which is another rule set: here two mills take one",
                    game.length() + 1);
        }
        return IllegalTurn.playOrRefuse(game, new Turn(from, to, taken).toString(), first);
    }

    /** Whether a capture is next. After a mill, words may stand before its cross, or a colon in place of it. */
    private static boolean reachCapture(Tape tape, boolean mill) {
        int words = 0;
        while (mill && words < tape.left() && tape.peek(words).kind == Kind.WORD) {
            words++;
        }
        if (tape.peek(words).kind == Kind.POINT && tape.peek(words).has(Token.CROSS)) {
            tape.skip(words);
            return true;
        }
        return mill
                && (tape.pointFollows(Token.LOST) || (tape.peek(-1).colonFollows && tape.peek(0).kind == Kind.POINT));
    }

    /** Takes the capture that stands before the first turn. */
    private static int dueCapture(Tape tape) {
        int ahead = 0;
        while (ahead < tape.left() && (tape.peek(ahead).kind != Kind.POINT || tape.peek(ahead).inTitle)) {
            ahead++;
        }
        if (!tape.peek(ahead).has(Token.CROSS | Token.LOST)) {
            return Turn.NONE;
        }
        tape.skip(ahead);
        return point(tape.take());
    }

    private static boolean closesMill(Game board, int from, int to) {
        for (Turn turn : board.position().turns(board.rules())) {
            if (turn.from() == from && turn.to() == to) {
                return turn.isCapture();
            }
        }
        return false;
    }

    private static int point(Token token, State game) {
        int point = point(token);
        if (point == Turn.NONE) {
            throw notATurn(token, token.text, game);
        }
        return point;
    }

    private static int point(Token token) {
        if (!token.numeric) {
            return token.value < 0 ? Turn.NONE : token.value;
        }
        return token.value >= 1 && token.value <= Board.POINTS ? Board.inReadingOrder(token.value - 1) : Turn.NONE;
    }

    private static InputException notATurn(Token token, String text, State game) {
        return new InputException(
                "record.notATurn",
                "turn {0} in line {1}: \"{2}\" is not a turn such as d2, d2-d3 or d2-d3xa1",
                game.length() + 1,
                token.line,
                text);
    }
}
