package muehle.engine.record;

import java.util.Map;
import muehle.engine.rules.Game;

/**
 * A game with what is written about it. Tags and comments are someone else's text, never markup.
 *
 * @param tags PGN tags such as {@code White} or {@code Date}; rules and start are the game's own
 * @param comments by the number of turns played before each
 */
public record GameRecord(Game game, Map<String, String> tags, Map<Integer, String> comments) {
    public GameRecord(Game game, Map<String, String> tags) {
        this(game, tags, Map.of());
    }

    /** The result on the board, or on an unfinished board the one in the tags, as after a resignation. */
    public String result() {
        String tagged = tags.getOrDefault("Result", "*");
        boolean decided = tagged.equals("1-0") || tagged.equals("0-1") || tagged.equals("1/2-1/2");
        return decided && !game.outcome().isOver() ? tagged : game.outcome().result();
    }
}
