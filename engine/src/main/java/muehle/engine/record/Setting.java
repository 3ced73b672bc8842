package muehle.engine.record;

import java.util.List;
import java.util.Map;
import muehle.engine.nine.SanmillFen;
import muehle.engine.notation.PositionText;
import muehle.engine.notation.Words;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;

/** What a record's head says about the game: which game it is, its rules and its start. */
final class Setting {
    /** The names of our game, without spaces, signs or letters beyond ASCII. */
    private static final String OUR_GAME = " ninemensmorris ninemenmorris ninemansmorris 9mensmorris 9mm nmm morris"
            + " mill mills merels mhle muhle muehle mhlespiel dokuzta dokuztas moulin jeudumoulin"
            + " custom standard normal fromposition ";

    private Setting() {}

    /** The rules that the tags give. Another variant is refused by its name. */
    static Rules rules(Map<String, String> tags) {
        String variant = tags.getOrDefault("Variant", "");
        if (!isBlank(variant) && !isOneOf(variant, OUR_GAME)) {
            throw new InputException("record.variant", "this is a game of \"{0}\", not Nine Men's Morris", variant);
        }
        String flying = tags.getOrDefault("Flying", "on");
        boolean flies = isOneOf(flying, " on true yes 1 ");
        if (!flies && !isOneOf(flying, " off false no 0 ")) {
            throw unknownValue("Flying", flying);
        }
        String drawAfter = tags.getOrDefault("DrawAfter", "50").trim();
        if (!drawAfter.equals("50") && !drawAfter.equals("100")) {
            throw unknownValue("DrawAfter", drawAfter);
        }
        return new Rules(flies, Words.wholeNumber(drawAfter));
    }

    /**
     * The position that a text gives, in our form or Sanmill's.
     *
     * @param firstCapture the point of a capture that stands before the first turn, or -1
     */
    static Position start(String text, int firstCapture) {
        String folded = Characters.fold(text).trim();
        if (folded.isEmpty()) {
            return Position.START;
        }
        if (folded.indexOf('/') >= 0) {
            SanmillFen fen = new SanmillFen(folded);
            return fen.isCaptureDue() ? fen.afterCapture(firstCapture) : fen.position();
        }
        List<String> fields = Words.split(folded);
        String board = fields.get(0);
        return PositionText.parse(board.replace('w', 'W').replace('b', 'B') + folded.substring(board.length()));
    }

    static boolean isCaptureDue(String text) {
        return text.indexOf('/') >= 0 && new SanmillFen(Characters.fold(text)).isCaptureDue();
    }

    private static boolean isBlank(String value) {
        return value.replace('?', ' ').replace('-', ' ').trim().isEmpty();
    }

    private static boolean isOneOf(String value, String names) {
        StringBuilder name = new StringBuilder(" ");
        for (char c : Characters.fold(value).toCharArray()) {
            if (Characters.isDigit(c) || (c >= 'a' && c <= 'z')) {
                name.append(c);
            }
        }
        return names.contains(name.append(' '));
    }

    private static InputException unknownValue(String tag, String value) {
        return new InputException("record.tagValue", "the tag {0} cannot be \"{1}\"", tag, value);
    }
}
