package muehle.engine.record;

import java.util.ArrayList;
import java.util.List;
import muehle.engine.record.Token.Kind;
import org.jspecify.annotations.Nullable;

/** Sorts a text's lines into games: for each its title, tags, position and turns. */
final class Splitter {
    private final String text;
    private final List<RecordEntry> entries = new ArrayList<>();
    private RecordEntry entry = new RecordEntry();

    /** Prose since the last turn. What follows shows whether it was commentary or the next game's title. */
    private final List<Line> prose = new ArrayList<>();

    /** The result that ended the present entry's turns. */
    private @Nullable Token result;

    private Splitter(String text) {
        this.text = text;
    }

    static List<RecordEntry> split(String text) {
        Splitter splitter = new Splitter(text);
        for (Line line : Line.of(Lexer.tokens(text))) {
            if (Line.isHeader(line.first())) {
                splitter.header(line.first());
            } else if (splitter.entry.turnCount() > 0 && splitter.result == null) {
                splitter.withinGame(line);
            } else {
                splitter.aboveGame(line);
            }
        }
        splitter.keepProseAsComment();
        splitter.nextEntry();
        return splitter.entries;
    }

    private void header(Token token) {
        if (entry.turnCount() > 0 || (result != null && !entry.tags().isEmpty()) || entry.alreadyHas(token)) {
            nextEntry();
        }
        if (token.kind == Kind.POSITION) {
            keepProseAsTitle();
        }
        prose.clear();
        entry.addHeader(token);
    }

    private void aboveGame(Line line) {
        int start = line.firstTurnOfGame();
        if (start < 0) {
            prose.add(line);
            return;
        }
        Token first = line.tokens.get(start);
        if (result != null && entry.turnCount() > 0 && first.kind != Kind.RESULT) {
            boolean opens = first.isFirstNumber() || (isPlacement(first) && first.line > result.line);
            if (!opens && !line.beginsAnew()) {
                entry.refuseTurnsAfterResult(first);
                return;
            }
            nextEntry();
        }
        if (entry.turnCount() == 0) {
            result = null;
            keepProseAsTitle();
            if (start > 0) {
                entry.entitle(text.substring(line.first().start, line.tokens.get(start - 1).end));
            }
        }
        addTurns(line, start);
    }

    private void withinGame(Line line) {
        if ((entry.turnCount() > 1 && line.beginsAnew()) || entry.isFollowedByUnnumberedGame(line.first())) {
            nextEntry();
            aboveGame(line);
        } else if (line.isProse()) {
            prose.add(line);
        } else {
            // Only a move number can vouch that the prose hid no turn.
            if (!prose.isEmpty() && line.first().kind != Kind.NUMBER && line.first().kind != Kind.RESULT) {
                entry.add(prose.get(0).first());
            }
            keepProseAsComment();
            addTurns(line, 0);
        }
    }

    private static boolean isPlacement(Token token) {
        return token.kind == Kind.MOVE && token.from < 0;
    }

    private void addTurns(Line line, int start) {
        for (Token token : line.tokens.subList(start, line.tokens.size())) {
            entry.add(token);
            result = token.kind == Kind.RESULT ? token : result;
        }
    }

    private void keepProseAsComment() {
        for (Line line : prose) {
            entry.comment(written(line));
        }
        prose.clear();
    }

    private void keepProseAsTitle() {
        if (!prose.isEmpty()) {
            entry.entitle(written(prose.get(0)));
        }
        prose.clear();
    }

    private String written(Line line) {
        return text.substring(line.first().start, line.tokens.get(line.tokens.size() - 1).end);
    }

    private void nextEntry() {
        if (!entry.isEmpty()) {
            entries.add(entry);
        }
        entry = new RecordEntry();
        result = null;
    }
}
