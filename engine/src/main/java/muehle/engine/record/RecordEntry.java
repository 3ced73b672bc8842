package muehle.engine.record;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muehle.engine.record.Token.Kind;
import muehle.engine.rules.InputException;
import org.jspecify.annotations.Nullable;

/** One game or position of a file. It is checked only when opened, so a bad one does not spoil the others. */
public final class RecordEntry {
    private final Map<String, String> tags = new LinkedHashMap<>();
    private final List<Token> tokens = new ArrayList<>();
    private @Nullable Token position;
    private @Nullable Token firstMove;
    private @Nullable Token lastMove;
    private @Nullable InputException fault;
    private boolean numbered;
    private int turnCount;

    RecordEntry() {}

    /** The tags as written. A title above the turns stands in for a missing {@code Event}. */
    public Map<String, String> tags() {
        return Collections.unmodifiableMap(tags);
    }

    public int turnCount() {
        return turnCount;
    }

    /** Replays the game, or throws an {@link InputException} that names the first fault. */
    public GameRecord open() {
        if (fault != null) {
            throw fault;
        }
        if (turnCount > RecordReader.MOST_TURNS) {
            throw new InputException("record.tooLong", "the game has more than {0} turns", RecordReader.MOST_TURNS);
        }
        return new Replay(tags, position == null ? tags.getOrDefault("FEN", "") : position.text, tokens).record();
    }

    /** Whether there is nothing but a title, numbers or a result. */
    boolean isEmpty() {
        for (Token token : tokens) {
            if (token.kind != Kind.NUMBER && token.kind != Kind.RESULT) {
                return false;
            }
        }
        return true;
    }

    boolean alreadyHas(Token header) {
        boolean setsStart = header.kind == Kind.POSITION || header.name.equals("FEN");
        return tags.containsKey(header.name) || (setsStart && (position != null || tags.containsKey("FEN")));
    }

    void addHeader(Token header) {
        if (header.kind == Kind.TAG) {
            tags.put(header.name, header.text);
        } else if (header.kind == Kind.POSITION) {
            position = header;
        } else if (fault == null) {
            fault = new InputException("record.tag", "line {0}: the tag {1} is not closed", header.line, header.text);
        }
        tokens.add(header);
    }

    void add(Token token) {
        if (token.kind == Kind.MOVE) {
            firstMove = firstMove == null ? token : firstMove;
            lastMove = token;
            turnCount++;
        } else if (token.kind == Kind.RESULT) {
            tags.putIfAbsent("Result", token.text);
        }
        numbered |= token.kind == Kind.NUMBER;
        tokens.add(token);
    }

    void entitle(String title) {
        tags.putIfAbsent("Event", title);
    }

    void comment(String text) {
        if (!tokens.isEmpty()) {
            tokens.get(tokens.size() - 1).addComment(text);
        }
    }

    void refuseTurnsAfterResult(Token first) {
        if (fault == null) {
            fault = new InputException("record.afterResult", "line {0}: turns go on after the result", first.line);
        }
    }

    /**
     * Whether a line that begins with this token is another game. Without numbers the sign is a placement after a
     * slide, behind an empty line or with one game to a line.
     */
    boolean isFollowedByUnnumberedGame(Token next) {
        return !numbered
                && firstMove != null
                && lastMove != null
                && lastMove.from >= 0
                && next.kind == Kind.MOVE
                && next.from < 0
                && (next.line > lastMove.line + 1 || firstMove.line == lastMove.line);
    }
}
