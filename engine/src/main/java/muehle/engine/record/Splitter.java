package muehle.engine.record;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import muehle.engine.record.Token.Doubt;
import muehle.engine.record.Token.Kind;
import org.jspecify.annotations.Nullable;

/** Finds where one game ends and the next begins. Every token goes to one of them. */
final class Splitter {
    /** A title may name this many turns, as in "The 1. d6 f4 opening". */
    private static final int MOST_TURNS_IN_TITLE = 3;

    private final List<Token> tokens;
    private final List<List<Token>> games = new ArrayList<>();
    private final Set<String> headers = new HashSet<>();
    private int start;

    /** Just behind the last token that surely is the present game's; what follows may be the next one's title. */
    private int settled;

    /** Tokens before this have been made a title already. */
    private int titled;

    private int turns;
    private int firstTurn;
    private int lastTurn;
    private boolean numbered;
    private boolean couldBeTitle = true;
    private @Nullable Token result;

    private Splitter(List<Token> tokens) {
        this.tokens = tokens;
    }

    /** None if the text holds no header and nothing that could be turns. */
    static List<List<Token>> games(List<Token> tokens) {
        Splitter splitter = new Splitter(tokens);
        int coordinates = 0;
        for (int i = 0; i < tokens.size(); i++) {
            splitter.read(i);
            coordinates += tokens.get(i).isCoordinate() ? 1 : 0;
        }
        if (splitter.turns > 0 || !splitter.headers.isEmpty() || (splitter.games.isEmpty() && coordinates > 1)) {
            splitter.endGameAt(tokens.size());
        } else if (!splitter.games.isEmpty()) {
            // What looked like the next game's title had no game after it.
            splitter.games.get(splitter.games.size() - 1).addAll(tokens.subList(splitter.start, tokens.size()));
        }
        return splitter.games;
    }

    private void read(int at) {
        Token token = tokens.get(at);
        if (token.isHeader()) {
            String name = token.kind == Kind.POSITION ? "FEN" : token.name;
            makeTitle(at, false);
            if (turns > 0 || (result != null && !headers.isEmpty()) || headers.contains(name)) {
                endGameAt(token.kind == Kind.POSITION ? titleStart(at) : at);
            }
            headers.add(name);
            result = null;
            settled = at + 1;
        } else if (token.kind == Kind.RESULT) {
            result = token;
            settled = at + 1;
        } else if (token.isFirstNumber() && (token.doubt != Doubt.LIKELY_REMARK || turns == 0 || result != null)) {
            makeTitle(at, true);
            if (turns > 1 || (turns > 0 && result != null)) {
                endGameAt(titleStart(at));
                makeTitle(at, true);
            }
            numbered = true;
            result = null;
        } else if (token.kind == Kind.NUMBER) {
            numbered |= token.doubt != Doubt.LIKELY_REMARK;
        } else if (token.kind == Kind.POINT && (at == 0 || !token.continues(tokens.get(at - 1)))) {
            turn(at);
        }
    }

    private void turn(int at) {
        Token token = tokens.get(at);
        boolean opens = at > 0 && tokens.get(at - 1).isFirstNumber() && turns == 0;
        boolean doubted = token.doubt.compareTo(result == null || turns == 0 ? Doubt.LIKELY_TURNS : Doubt.SLIGHT) > 0;
        if (doubted && !opens) {
            return;
        }
        if (turns > 0 && beginsUnnumberedGame(at)) {
            endGameAt(titleStart(at));
        }
        result = turns == 0 ? null : result;
        firstTurn = turns++ == 0 ? at : firstTurn;
        lastTurn = at;
        settled = at + 1;
        couldBeTitle &= turns <= MOST_TURNS_IN_TITLE && (token.doubt != Doubt.NONE || (token.numeric && !numbered));
    }

    /** The sign is a placement in a new line: after a result, or after a slide if the layout parts the games too. */
    private boolean beginsUnnumberedGame(int at) {
        Token token = tokens.get(at);
        if (isSlide(at) || tokens.get(at - 1).kind == Kind.NUMBER) {
            return false;
        }
        if (result != null) {
            return token.line > result.line;
        }
        int lastLine = tokens.get(lastTurn).line;
        boolean apart = token.line > lastLine + 1 || (token.line > lastLine && tokens.get(firstTurn).line == lastLine);
        return !numbered && isSlide(lastTurn) && apart && token.doubt != Doubt.LIKELY_TURNS;
    }

    private boolean isSlide(int at) {
        Token next = tokens.get(Math.min(at + 1, tokens.size() - 1));
        return next.kind == Kind.POINT
                && next.has(Token.DASH | Token.LOST)
                && (next.line == tokens.get(at).line || !next.has(Token.SPACE));
    }

    /** A game begins here, so the few doubtful turns above it were part of its title. */
    private void makeTitle(int at, boolean atFirstNumber) {
        if (couldBeTitle && (turns > 0 ? headers.isEmpty() || atFirstNumber : atFirstNumber) && result == null) {
            for (Token token : tokens.subList(Math.max(start, titled), at)) {
                if (token.kind == Kind.NUMBER || (token.kind == Kind.POINT && token.numeric)) {
                    token.kind = Kind.WORD;
                }
                token.inTitle = true;
            }
            titled = at;
            turns = 0;
            numbered = false;
        }
    }

    /** The lines between the last game and this place are the next game's title. */
    private int titleStart(int at) {
        int title = settled;
        int lastLine = tokens.get(settled - 1).line;
        while (title < at && tokens.get(title).line == lastLine) {
            title++;
        }
        return title;
    }

    private void endGameAt(int end) {
        games.add(new ArrayList<>(tokens.subList(start, end)));
        start = end;
        headers.clear();
        turns = 0;
        numbered = false;
        couldBeTitle = true;
        result = null;
    }
}
