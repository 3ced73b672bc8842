package muehle.engine.record;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muehle.engine.notation.Words;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;

/** Writes PGN in Sanmill's dialect, with two more tags that keep our rules: {@code Flying} and {@code DrawAfter}. */
public final class Pgn {
    private static final int LINE_WIDTH = 79;

    private final StringBuilder text = new StringBuilder();
    private int lineStart;

    private Pgn() {}

    /** The record's text. It ends in an empty line, so that several can be joined. */
    public static String write(GameRecord record) {
        Pgn pgn = new Pgn();
        tags(record).forEach(pgn::tag);
        pgn.newLine();
        pgn.turns(record);
        pgn.word(record.result());
        return pgn.text + "\n\n";
    }

    /** The number that stands before a game's turn {@code index}, counted from 0: {@code 7.} or {@code 7...}. */
    public static String number(Side firstMover, int index) {
        int number = (firstMover == Side.WHITE ? index : index + 1) / 2 + 1;
        return number + (mover(firstMover, index) == Side.WHITE ? "." : "...");
    }

    /** Who plays a game's turn {@code index}, counted from 0. */
    public static Side mover(Side firstMover, int index) {
        return index % 2 == 0 ? firstMover : firstMover.opponent();
    }

    private static Map<String, String> tags(GameRecord record) {
        Game game = record.game();
        Map<String, String> tags = new LinkedHashMap<>();
        for (String required : Words.split("Event Site Date Round White Black Result")) {
            tags.put(required, required.equals("Date") ? "????.??.??" : "?");
        }
        tags.putAll(record.tags());
        tags.put("Result", record.result());
        tags.put("Variant", "Nine Men's Morris");
        tags.put("Flying", game.rules().flying() ? "on" : "off");
        tags.put("DrawAfter", Integer.toString(game.rules().drawAfter()));
        tags.remove("SetUp");
        tags.remove("FEN");
        if (!game.startPosition().equals(Position.START)) {
            tags.put("SetUp", "1");
            tags.put("FEN", SanmillFen.format(game.startPosition()));
        }
        return tags;
    }

    private void tag(String name, String value) {
        text.append('[').append(name).append(" \"");
        for (int i = 0; i < value.length(); i++) {
            char c = value.charAt(i);
            text.append(c == '"' || c == '\\' ? "\\" : "").append(Characters.fold(c) == '\n' || c < ' ' ? ' ' : c);
        }
        text.append("\"]");
        newLine();
    }

    private void turns(GameRecord record) {
        Side first = record.game().startPosition().side();
        List<Turn> turns = record.game().turns();
        comment(record, 0);
        for (int i = 0; i < turns.size(); i++) {
            boolean numbered = i == 0 || mover(first, i) == Side.WHITE;
            word((numbered ? number(first, i) + " " : "") + turns.get(i));
            comment(record, i + 1);
        }
    }

    private void comment(GameRecord record, int turns) {
        String comment = record.comments().get(turns);
        if (comment != null) {
            // PGN has no escape for braces.
            word("{" + comment.replace('{', '(').replace('}', ')') + "}");
        }
    }

    private void word(String word) {
        if (text.length() > lineStart) {
            if (text.length() - lineStart + word.length() >= LINE_WIDTH) {
                newLine();
            } else {
                text.append(' ');
            }
        }
        text.append(word);
    }

    private void newLine() {
        lineStart = text.append('\n').length();
    }
}
