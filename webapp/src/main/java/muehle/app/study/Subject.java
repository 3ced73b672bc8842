package muehle.app.study;

import java.util.HashMap;
import java.util.Map;
import muehle.app.board.Narrator;
import muehle.app.play.Opponent;
import muehle.app.text.Phrase;
import muehle.engine.record.GameRecord;
import muehle.engine.rules.Game;
import muehle.engine.rules.Side;

/**
 * A game to study.
 *
 * @param opponent {@link Opponent#HUMAN} also for a game from elsewhere
 * @param side the colour that sits below the board
 * @param time when it was played here, in milliseconds since 1970; 0 for a game from elsewhere
 */
public record Subject(GameRecord record, Opponent opponent, Side side, double time) {
    /** A game from elsewhere. */
    static Subject of(GameRecord record) {
        return new Subject(record, Opponent.HUMAN, Side.WHITE, 0);
    }

    static Subject played(Game game, String result, Opponent opponent, Side side, double time) {
        Map<String, String> tags = new HashMap<>();
        tags.put("Site", "Mühle");
        tags.put("Result", result);
        for (Side seat : Side.values()) {
            boolean computer = opponent.isComputer() && seat != side;
            tags.put(tag(seat), computer ? "Computer (" + opponent.key() + ")" : "Human");
        }
        return new Subject(new GameRecord(game, tags), opponent, opponent.isComputer() ? side : Side.WHITE, time);
    }

    Subject with(Game game) {
        return new Subject(new GameRecord(game, record.tags(), record.comments()), opponent, side, time);
    }

    /** Who played a colour. */
    Phrase name(Side seat) {
        if (opponent.isComputer()) {
            return seat == side ? Phrase.of("seat.you") : Phrase.of("seat.computer", opponent.label());
        }
        String name = time > 0 ? "" : known(record.tags(), tag(seat));
        return name.isEmpty() ? Narrator.colour(seat) : Phrase.plain(name);
    }

    /** A tag's value, cut to fit a line; empty where the tag is missing or only holds its place. */
    static String known(Map<String, String> tags, String name) {
        String value = tags.getOrDefault(name, "").trim();
        if (value.startsWith("?") || value.equals("*") || value.equals("-")) {
            return "";
        }
        return value.length() > 60 ? value.substring(0, 60) + "…" : value;
    }

    private static String tag(Side seat) {
        return seat == Side.WHITE ? "White" : "Black";
    }
}
