package muehle.engine.record;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muehle.engine.notation.Words;
import muehle.engine.record.Token.Kind;
import muehle.engine.rules.Game;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Turn;
import org.jspecify.annotations.Nullable;

/** Plays one entry's tokens on the board, and names the first that does not fit. */
final class Replay {
    private final Map<String, String> tags;
    private final List<Token> tokens;
    private final Position start;
    private final int misnumbered;
    private final Map<Integer, StringBuilder> comments = new LinkedHashMap<>();

    private Game game;
    private boolean captureDue;

    /** The move read last. It is played once it is clear whether a capture follows. */
    private @Nullable Token move;

    private int taken = Turn.NONE;

    Replay(Map<String, String> tags, String position, List<Token> tokens) {
        this.tags = tags;
        this.tokens = tokens;
        Rules rules = Setting.rules(tags);
        start = Setting.start(position, firstCapture(tokens));
        captureDue = Setting.isCaptureDue(position);
        game = Game.from(rules, start);
        misnumbered = Numbering.firstMisfit(tokens, start.side(), !position.isEmpty());
    }

    GameRecord record() {
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (i == misnumbered) {
                playMove();
                throw new InputException(
                        "record.numbering",
                        "line {0}: the number {1} does not fit; a turn before it is missing or too many",
                        token.line,
                        token.value);
            }
            read(token);
            if (token.comment.length() > 0) {
                int turns = game.length() + (move == null ? 0 : 1);
                comments.computeIfAbsent(turns, key -> new StringBuilder())
                        .append(token.comment)
                        .append(' ');
            }
        }
        playMove();
        Map<Integer, String> texts = new LinkedHashMap<>();
        comments.forEach((turns, text) -> texts.put(turns, String.join(" ", Words.split(text.toString()))));
        texts.values().removeIf(String::isEmpty);
        return new GameRecord(game, new LinkedHashMap<>(tags), texts);
    }

    private static int firstCapture(List<Token> tokens) {
        for (Token token : tokens) {
            if (token.kind == Kind.MOVE || token.kind == Kind.CAPTURE) {
                return token.kind == Kind.CAPTURE ? token.value : Turn.NONE;
            }
        }
        return Turn.NONE;
    }

    private void read(Token token) {
        switch (token.kind) {
            case MOVE -> {
                requireSameNotation(token);
                playMove();
                move = token;
            }
            case CAPTURE -> capture(token);
            case WORD -> throw notATurn(token);
            case BRACKET ->
                throw new InputException(
                        "record.bracket", "line {0}: the bracket {1} has no partner", token.line, token.text);
            default -> {}
        }
    }

    private void capture(Token token) {
        requireSameNotation(token);
        if (captureDue) {
            captureDue = false;
        } else if (move == null) {
            throw notATurn(token);
        } else if (taken != Turn.NONE) {
            throw new InputException(
                    "record.twoCaptures",
                    "turn {0} takes two stones, which is another rule set: here two mills take one",
                    game.length() + 1);
        } else {
            taken = token.value;
        }
    }

    /** A numeral among coordinates is more likely a stray number than one of PlayOK's points. */
    private void requireSameNotation(Token token) {
        if (move != null && move.numeric != token.numeric) {
            throw notATurn(token.numeric ? token : move);
        }
    }

    private void playMove() {
        if (move == null) {
            return;
        }
        Turn turn = new Turn(move.from, move.value, taken);
        try {
            game = game.playIgnoringDraw(turn);
        } catch (InputException reason) {
            InputException refusal = new InputException(
                    "record.illegalTurn",
                    "turn {0} ({1}) in line {2} is illegal: " + reason.getMessage(),
                    game.length() + 1,
                    Pgn.number(start.side(), game.length()) + " " + turn,
                    move.line);
            refusal.initCause(reason);
            throw refusal;
        }
        move = null;
        taken = Turn.NONE;
    }

    private InputException notATurn(Token token) {
        int turn = game.length() + (move == null || token.equals(move) ? 1 : 2);
        return new InputException(
                "record.notATurn",
                "turn {0} in line {1}: \"{2}\" is not a turn such as d2, d2-d3 or d2-d3xa1",
                turn,
                token.line,
                token.text);
    }
}
