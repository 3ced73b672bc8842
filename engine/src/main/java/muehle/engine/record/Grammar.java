package muehle.engine.record;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import muehle.engine.record.Run.Place;
import muehle.engine.record.Token.Kind;

/**
 * The grammar of a record, as in docs/developers/formats.md. It tells labels from words and move numbers from other
 * numbers, and groups the notation into {@link Run}s. It knows no game and drops nothing.
 */
final class Grammar {
    /** More turns than this in a row are no part of a sentence. */
    static final int LONGEST_REMARK = 3;

    /** Words for a move or a pit, which need no colon to be labels. */
    private static final List<String> INTRODUCTIONS = Characters.bareWords("position startpos move moves turn turns"
            + " zug züge coup coups hamle hamleler ход ходы жүріс jugada jugadas pit mulde trou kuyu лунка отау hoyo");

    private static final List<String> PLAYERS =
            Characters.bareWords("player spieler joueur oyuncu игрок ойыншы jugador");

    private final List<Token> line;

    private Grammar(List<Token> line) {
        this.line = line;
    }

    /** Applies the rules that look at one line alone. */
    static void classify(List<Token> tokens) {
        for (List<Token> line : split(tokens, token -> token.has(Token.NEW_LINE))) {
            Grammar grammar = new Grammar(line);
            grammar.findPlayers();
            grammar.findNumbersAndLabels();
            grammar.findRuns();
        }
    }

    /** Applies the rules that look at a whole game, and gives its tokens in the order of play. */
    static List<Token> arrange(List<Token> game) {
        numberTableRows(split(game, token -> token.has(Token.NEW_LINE)));
        List<Token> tokens = inOrderOfNumbers(game);
        Token nextNumber = null;
        boolean turnsFollow = false;
        for (int i = tokens.size() - 1; i >= 0; i--) {
            Token token = tokens.get(i);
            if (token.run != null) {
                token.run.nextNumber = nextNumber;
                token.run.turnsFollow = turnsFollow;
                if (token.run.place == Place.ALONE) {
                    turnsFollow = token.kind == Kind.POINT;
                    nextNumber = turnsFollow ? nextNumber : token;
                }
            }
        }
        return tokens;
    }

    /** "Player 1" and "1. Oyuncu" are names, and introduce turns with or without a colon. */
    private void findPlayers() {
        for (int i = 0; i < line.size(); i++) {
            Token word = line.get(i);
            if (word.kind == Kind.WORD && PLAYERS.contains(Characters.bare(word.text))) {
                boolean behind =
                        !word.has(Token.COLON) && isOneOrTwo(i + 1) && (is(i + 1, Kind.NUMBER) || i + 2 < line.size());
                if (behind || (is(i - 1, Kind.NUMBER) && isOneOrTwo(i - 1))) {
                    Token number = line.get(behind ? i + 1 : i - 1);
                    Token last = behind ? number : word;
                    number.kind = Kind.WORD;
                    number.flags &= ~Token.NUMERAL;
                    last.text = word.text + " " + number.value;
                    last.flags |= Token.COLON;
                }
            }
        }
    }

    private boolean isOneOrTwo(int i) {
        return (is(i, Kind.NUMBER) || (is(i, Kind.POINT) && line.get(i).has(Token.NUMERAL)))
                && line.get(i).value > 0
                && line.get(i).value <= 2;
    }

    /** From right to left, since a move number needs a turn behind it, and a label a turn or a move number. */
    private void findNumbersAndLabels() {
        int balance = 0;
        for (Token token : line) {
            balance += token.kind != Kind.POINT || token.value < 0 ? 0 : token.has(Token.NUMERAL) ? -1 : 2;
        }
        Kind ahead = Kind.WORD;
        boolean holdsPoint = false;
        boolean inLabel = false;
        for (int i = line.size() - 1; i >= 0; i--) {
            Token token = line.get(i);
            boolean afterWord = is(i - 1, Kind.WORD) && !mayIntroduce(line.get(i - 1));
            token.kind = kindInLine(i, ahead, afterWord, balance > 0);
            boolean endsLabel = holdsPoint && token.has(Token.COLON) && !(is(i, Kind.POINT) && token.value >= 0);
            boolean isWord = token.kind == Kind.WORD || (token.kind == Kind.POINT && endsLabel);
            boolean introduces = isWord && !afterWord && (ahead == Kind.POINT || ahead == Kind.NUMBER);
            inLabel = isWord && (inLabel || endsLabel);
            if (isWord && (endsLabel || (introduces && token.side() != null))) {
                // "Player 2:" is a name, but "Round 3:" is none.
                token.kind = isIntroduction(token) || token.value > 2 ? Kind.LABEL : Kind.SPEAKER;
            } else if (inLabel || (introduces && isIntroduction(token))) {
                token.kind = Kind.LABEL;
            } else {
                ahead = token.kind;
                holdsPoint |= ahead == Kind.POINT;
            }
        }
    }

    private Kind kindInLine(int i, Kind ahead, boolean afterWord, boolean amongCoordinates) {
        Token token = line.get(i);
        boolean isWord =
                switch (token.kind) {
                    // A last numeral with a full stop stays a number, so that it is checked.
                    case NUMBER ->
                        (afterWord && token.has(Token.COLON))
                                || (ahead != Kind.POINT
                                        && !(i == 0
                                                ? amongCoordinates
                                                : is(i - 1, Kind.POINT) && i == line.size() - 1));
                    case RESULT -> is(i - 1, Kind.WORD) && is(i + 1, Kind.WORD);
                    case UNCLOSED ->
                        token.text.length() == 1
                                && !("({".contains(token.text)
                                        ? is(i + 1, Kind.POINT) || is(i + 1, Kind.NUMBER)
                                        : is(i - 1, Kind.POINT));
                    default -> false;
                };
        if (amongCoordinates && token.has(Token.NUMERAL)) {
            return ahead == Kind.POINT && !afterWord && !is(i - 1, Kind.NUMBER) ? Kind.NUMBER : Kind.WORD;
        }
        return isWord ? Kind.WORD : token.kind;
    }

    private void findRuns() {
        Run run = null;
        boolean numbered = false;
        boolean labelled = false;
        boolean afterWords = false;
        for (int i = 0; i < line.size(); i++) {
            Token token = line.get(i);
            if (token.kind == Kind.NUMBER || token.kind == Kind.POINT) {
                boolean isNumber = token.kind == Kind.NUMBER;
                boolean goesOn =
                        isNumber ? numbered && afterWords : !(token.has(Token.SEMICOLON) && is(i - 1, Kind.POINT));
                if (run == null || !goesOn) {
                    afterWords &= run == null || !isNumber;
                    numbered = isNumber;
                    run = new Run(afterWords ? Place.AFTER_WORDS : Place.ALONE);
                    token.run = run;
                }
                run.turns += isNumber || (token.isJoined() && run.turns > 0) ? 0 : 1;
            } else if (token.isLabel()) {
                run = is(i - 1, Kind.POINT) ? null : run;
                labelled = true;
                afterWords = false;
            } else if (token.kind != Kind.WORD || !Characters.isDigit(token.text.charAt(0))) {
                boolean isWord = token.kind == Kind.WORD;
                if (isWord && run != null && !afterWords && !numbered && !labelled && run.turns <= LONGEST_REMARK) {
                    run.place = Place.BEFORE_WORDS;
                }
                afterWords = isWord;
                run = null;
            }
        }
    }

    /** In a table of numerals, a first column that counts 1, 2, 3 holds the move numbers. Two wide rows suffice. */
    private static void numberTableRows(List<List<Token>> lines) {
        List<Token> column = new ArrayList<>();
        int fewest = 2;
        for (List<Token> row : lines) {
            Token first = row.get(0);
            boolean isRow = first.has(Token.NUMERAL)
                    && first.run != null
                    && row.size() > 1
                    && !row.get(1).isJoined();
            if (isRow && first.value == column.size() + 1) {
                fewest = column.isEmpty() ? (row.size() > 2 ? 2 : 3) : fewest;
                column.add(first);
            } else if (column.size() < fewest) {
                column.clear();
            }
        }
        for (Token first : column.size() < fewest ? List.<Token>of() : column) {
            first.kind = Kind.NUMBER;
            first.run = new Run(Place.ALONE);
        }
    }

    /** Books print blocks of moves side by side. Moves are sorted if that puts every number in its place. */
    private static List<Token> inOrderOfNumbers(List<Token> tokens) {
        List<List<Token>> moves = split(tokens, token -> token.kind == Kind.NUMBER && !token.has(Token.THREE_DOTS));
        List<Token> sorted = new ArrayList<>(moves.remove(0));
        moves.sort(Comparator.comparingInt(move -> move.get(0).value));
        for (int i = 0; i < moves.size(); i++) {
            Token number = moves.get(i).get(0);
            if (number.run == null
                    || number.run.place != Place.ALONE
                    || number.value != moves.get(0).get(0).value + i) {
                return tokens;
            }
            sorted.addAll(moves.get(i));
        }
        return sorted;
    }

    private static List<List<Token>> split(List<Token> tokens, Predicate<Token> begins) {
        List<List<Token>> parts = new ArrayList<>();
        for (int start = 0, end = 1; end <= tokens.size(); end++) {
            if (end == tokens.size() || begins.test(tokens.get(end))) {
                parts.add(tokens.subList(start, end));
                start = end;
            }
        }
        return parts;
    }

    private static boolean mayIntroduce(Token word) {
        return word.has(Token.COLON) || isIntroduction(word) || word.side() != null;
    }

    private static boolean isIntroduction(Token word) {
        return INTRODUCTIONS.contains(Characters.bare(word.text));
    }

    private boolean is(int index, Kind kind) {
        return index >= 0 && index < line.size() && line.get(index).kind == kind;
    }
}
