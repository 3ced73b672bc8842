package muehle.app.morris;

import muehle.app.board.Narrator;
import muehle.app.text.Phrase;
import muehle.engine.rules.Board;
import muehle.engine.rules.Game;
import muehle.engine.rules.Outcome;
import muehle.engine.rules.Position;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;

/** The status sentences that follow from a game alone. */
final class Prompts {
    private static final int DRAW_WARNING_TURNS = 10;

    /** A position can stand for the third time after eight quiet turns. */
    private static final int FIRST_THREAT_OF_REPETITION = 7;

    private Prompts() {}

    /** Why the game is over; nothing while it goes on. */
    static Phrase ending(Game game) {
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
            return Phrase.of(flies ? "prompt.flyTo" : "prompt.slideTo").then(repetition(game));
        }
        return Phrase.of(flies ? "prompt.fly" : "prompt.select").then(warning(game));
    }

    /** That a side flies, which a player could otherwise take for cheating; else nothing. */
    static Phrase flying(Game game, Side side) {
        return game.position().flies(side, game.rules())
                ? Phrase.of("warning.flies", Narrator.colour(side))
                : Phrase.NONE;
    }

    /** Any draw that is near, or else that the opponent flies. */
    private static Phrase warning(Game game) {
        int turnsLeft = game.rules().drawAfter() - game.position().quiet();
        Phrase repetition = repetition(game);
        if (turnsLeft <= DRAW_WARNING_TURNS) {
            return repetition.then(Phrase.of("warning.limit", turnsLeft));
        }
        return repetition.isNone() ? flying(game, game.position().side().opponent()) : repetition;
    }

    /** A third occurrence may come of the player's own turn, with the opponent to move, or of the present position. */
    private static Phrase repetition(Game game) {
        if (game.position().quiet() >= FIRST_THREAT_OF_REPETITION) {
            for (Turn turn : game.legalTurns()) {
                if (game.play(turn).outcome() == Outcome.DRAW_BY_REPETITION) {
                    return Phrase.of("warning.repeats", turn.toString());
                }
            }
        }
        return game.occurrences() == 2 ? Phrase.of("warning.repetition") : Phrase.NONE;
    }
}
