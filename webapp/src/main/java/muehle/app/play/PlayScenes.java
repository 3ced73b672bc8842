package muehle.app.play;

import muehle.app.board.Narrator;
import muehle.app.board.Prompts;
import muehle.app.board.Scene;
import muehle.app.board.Tone;
import muehle.app.board.TurnInput;
import muehle.app.text.Phrase;
import muehle.engine.rules.Position;
import muehle.engine.rules.Side;

/** Adds to the board's own scene what only a match knows: who plays, who resigned, what the computer does. */
final class PlayScenes {
    private PlayScenes() {}

    static Scene describe(Match match, TurnInput input, Computer computer) {
        Scene scene = input.scene().result(match.result()).thinking(computer.isThinking());
        if (match.opponent().isComputer()) {
            scene.seats(
                    match.side(),
                    Phrase.of("seat.you"),
                    Phrase.of("seat.computer", match.opponent().label()));
        }
        if (match.isOver()) {
            return ending(match, scene);
        }
        if (match.isComputersTurn()) {
            return computersTurn(match, computer, scene);
        }
        return match.opponent().isComputer() ? scene.headline(Phrase.of("status.yourTurn")) : scene;
    }

    private static Scene ending(Match match, Scene scene) {
        Side winner = match.winner();
        if (winner == null) {
            return scene;
        }
        Phrase why = match.resigned() == null
                ? Prompts.ending(match.game())
                : Phrase.of("end.resigned", Narrator.colour(winner.opponent()));
        if (!match.opponent().isComputer()) {
            return scene.headline(Phrase.of("status.wins", Narrator.colour(winner)))
                    .sentence(why, Tone.GOOD);
        }
        return winner == match.side()
                ? scene.headline(Phrase.of("status.youWin")).sentence(why, Tone.GOOD)
                : scene.headline(Phrase.of("status.computerWins")).sentence(why, Tone.NEUTRAL);
    }

    private static Scene computersTurn(Match match, Computer computer, Scene scene) {
        if (!computer.trouble().isNone()) {
            return scene.headline(Phrase.of("status.stalled")).sentence(computer.trouble(), Tone.BAD);
        }
        Position position = match.game().position();
        Phrase doing = Phrase.of("status.thinking");
        if (computer.loading() >= 0) {
            doing = Phrase.of("engine.loading", computer.loading());
        } else if (position.flies(position.side(), match.game().rules())) {
            doing = Phrase.of("warning.flies", Narrator.colour(position.side()));
        }
        return scene.headline(Phrase.of("status.computersTurn")).sentence(doing, Tone.NEUTRAL);
    }
}
