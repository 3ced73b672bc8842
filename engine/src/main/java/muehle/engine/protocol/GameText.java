package muehle.engine.protocol;

import java.util.List;
import muehle.engine.notation.PositionText;
import muehle.engine.notation.TurnText;
import muehle.engine.rules.Game;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Turn;

/** Games as lines of the protocol. */
public final class GameText {
    private static final String MOVES = "moves";

    /** Stands for {@code moves} before the turns of a game that went on after a draw. */
    private static final String RECORD = "record";

    private GameText() {}

    /** The lines that give an engine this game: its rules, its start and its turns. */
    public static List<String> lines(Game game) {
        String turns = (game.ignoredDrawAt() >= 0 ? RECORD : MOVES) + " " + TurnText.join(game.turns(), " ");
        return List.of(
                "setoption name Flying value " + game.rules().flying(),
                "setoption name DrawAfter value " + game.rules().drawAfter(),
                "position board " + PositionText.formatWithQuiet(game.startPosition())
                        + (game.length() == 0 ? "" : " " + turns));
    }

    /** Reads the words after {@code position}. */
    static Game parse(List<String> words, Rules rules) {
        int keyword = 0;
        while (keyword < words.size()
                && !words.get(keyword).equals(MOVES)
                && !words.get(keyword).equals(RECORD)) {
            keyword++;
        }
        Game game = Game.from(rules, start(words.subList(0, keyword)));
        for (int i = keyword + 1; i < words.size(); i++) {
            try {
                Turn turn = TurnText.parse(words.get(i));
                game = words.get(keyword).equals(RECORD) ? game.playIgnoringDraw(turn) : game.play(turn);
            } catch (InputException cause) {
                throw Refusal.of("turn {0} ({1}): {2}", i - keyword, words.get(i), String.valueOf(cause.getMessage()));
            }
        }
        return game;
    }

    /** The same game under other rules; if they forbid one of its turns, its last position alone. */
    static Game under(Rules rules, Game game) {
        Game replayed = Game.from(rules, game.startPosition());
        for (Turn turn : game.turns()) {
            if (!replayed.position().turns(rules).contains(turn)) {
                return Game.from(rules, game.position());
            }
            replayed = replayed.playIgnoringDraw(turn);
        }
        return replayed;
    }

    private static Position start(List<String> words) {
        if (words.size() == 1 && words.get(0).equals("startpos")) {
            return Position.START;
        }
        if (words.isEmpty() || !words.get(0).equals("board")) {
            throw Refusal.of("expected: position startpos [moves T...] or position board POSITION [moves T...]");
        }
        return PositionText.parse(String.join(" ", words.subList(1, words.size())));
    }
}
