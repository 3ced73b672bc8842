package muehle.app.play;

import muehle.app.board.Scene;
import muehle.app.board.Tone;
import muehle.app.board.TurnInput;
import muehle.app.text.Phrase;
import muehle.engine.game.State;
import muehle.engine.rules.Side;

/** Adds to the board's own scene what only a match knows: who plays, who resigned, what the computer does. */
final class PlayScenes {
    private PlayScenes() {}

    static Scene describe(Match match, TurnInput input, Computer computer) {
        Scene scene = match.seats().seat(input.scene()).thinking(computer.isThinking());
        if (match.isOver()) {
            return ending(match.seats(), scene.end(match.result()));
        }
        if (match.levelToMove() != null) {
            return computersTurn(match.game(), computer, scene);
        }
        return match.seats().hasComputer() ? scene.headline(Phrase.of("status.yourTurn")) : scene;
    }

    private static Scene ending(Seats seats, Scene scene) {
        Side winner = scene.result().winner();
        if (winner == null) {
            return scene;
        }
        if (seats.of(winner).isComputer()) {
            return scene.headline(Phrase.of("status.computerWins"));
        }
        return scene.headline(seats.hasComputer() ? Phrase.of("status.youWin") : scene.headline())
                .sentence(scene.sentence(), Tone.GOOD);
    }

    private static Scene computersTurn(State game, Computer computer, Scene scene) {
        if (!computer.trouble().isNone()) {
            return scene.headline(Phrase.of("status.stalled")).sentence(computer.trouble(), Tone.BAD);
        }
        Phrase doing = computer.loading() >= 0
                ? Phrase.of("engine.loading", computer.loading())
                : scene.presenter().whileWaiting(game);
        return scene.headline(Phrase.of("status.computersTurn"))
                .sentence(doing.isNone() ? Phrase.of("status.thinking") : doing, Tone.NEUTRAL);
    }
}
