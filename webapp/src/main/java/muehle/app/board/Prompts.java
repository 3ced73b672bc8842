package muehle.app.board;

import muehle.app.text.Phrase;
import muehle.engine.rules.Board;
import muehle.engine.rules.Game;
import muehle.engine.rules.Outcome;
import muehle.engine.rules.Position;
import muehle.engine.rules.Side;

/** The status sentences that follow from a game alone. */
public final class Prompts {
    private static final int DRAW_WARNING_TURNS = 10;

    private Prompts() {}

    /** "White to move", "Black wins" or "Draw". */
    static Phrase headline(Game game) {
        Side winner = game.outcome().winner();
        if (winner != null) {
            return Phrase.of("status.wins", Narrator.colour(winner));
        }
        return game.outcome().isOver()
                ? Phrase.of("status.draw")
                : Phrase.of("status.toMove", Narrator.colour(game.position().side()));
    }

    /** Why the game is over; nothing while it goes on. */
    public static Phrase ending(Game game) {
        Outcome outcome = game.outcome();
        Side winner = outcome.winner();
        if (winner != null) {
            boolean onStones = game.position().stonesLeft(winner.opponent()) < 3;
            return Phrase.of(onStones ? "end.stones" : "end.blockade", Narrator.colour(winner.opponent()));
        }
        if (outcome == Outcome.DRAW_BY_LIMIT) {
            return Phrase.of("end.limit", game.rules().drawAfter());
        }
        return outcome.isOver() ? Phrase.of("end.repetition") : Phrase.NONE;
    }

    static Phrase capture(Game game) {
        int other = game.position().other();
        return Phrase.of(Board.inMills(other) == other ? "prompt.takeFromMill" : "prompt.take");
    }

    static Phrase move(Game game, boolean stoneSelected) {
        Position position = game.position();
        if (position.isPlacing()) {
            return Phrase.of(position.inHand(position.side()) == 1 ? "prompt.placeLast" : "prompt.place");
        }
        boolean flies = position.flies(position.side(), game.rules());
        if (stoneSelected) {
            return Phrase.of(flies ? "prompt.flyTo" : "prompt.slideTo");
        }
        return Phrase.of(flies ? "prompt.fly" : "prompt.select").then(warning(game));
    }

    /** The most pressing thing that a player could otherwise take for cheating or a fault. */
    private static Phrase warning(Game game) {
        Position position = game.position();
        int turnsLeft = game.rules().drawAfter() - position.quiet();
        if (turnsLeft <= DRAW_WARNING_TURNS) {
            return Phrase.of("warning.limit", turnsLeft);
        }
        if (game.occurrences() == 2) {
            return Phrase.of("warning.repetition");
        }
        Side other = position.side().opponent();
        return position.flies(other, game.rules()) ? Phrase.of("warning.flies", Narrator.colour(other)) : Phrase.NONE;
    }
}
