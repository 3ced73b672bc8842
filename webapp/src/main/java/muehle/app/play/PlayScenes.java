package muehle.app.play;

import java.util.Arrays;
import muehle.app.board.Narrator;
import muehle.app.board.Scene;
import muehle.app.board.Tone;
import muehle.app.board.TurnInput;
import muehle.app.text.Phrase;
import muehle.engine.rules.Side;

/** Adds to the board's own scene what only a match knows: who plays, who resigned, what the computer does. */
final class PlayScenes {
    private PlayScenes() {}

    static Scene describe(Match match, TurnInput input, Computer computer, Records records) {
        Scene scene = match.seats().seat(input.scene()).thinking(computer.isThinking());
        Series series = match.series();
        Seats seats = match.seats();
        if (series.sets() > 0) {
            scene.seats(
                    seats.side(),
                    withScore(seats.name(seats.side()), series, true),
                    withScore(seats.name(seats.side().opponent()), series, false));
        }
        if (match.isOver()) {
            ending(match, scene.end(match.result()), records);
            return scene.sentence(
                    scene.sentence()
                            .then(series.standing(seats))
                            .then(records.ratings().changeBy(match)),
                    scene.tone());
        }
        if (match.isComputersTurn()) {
            return computersTurn(match, computer, scene);
        }
        Side mover = match.game().toMove();
        if (match.game().length() < 2
                && match.game().hasUsualStart()
                && input.error().isNone()) {
            scene.sentence(scene.presenter().opening(scene.sentence()), scene.tone());
        }
        if (match.hasStandIn() && match.isUntouched() && input.error().isNone()) {
            scene.sentence(Phrase.of("status.standIn"), scene.tone());
        }
        return scene.headline(
                seats.hasComputer()
                        ? Phrase.of(
                                match.game().length() == 0 && match.game().hasUsualStart()
                                        ? "status.begin"
                                        : "status.yourTurn")
                        : Narrator.toMove(mover, seats.of(mover).name()));
    }

    private static Phrase withScore(Phrase name, Series series, boolean own) {
        return Phrase.join(" · ", Arrays.asList(name, series.results().isEmpty() ? "" : series.score(own)));
    }

    private static Scene ending(Match match, Scene scene, Records records) {
        Seats seats = match.seats();
        Side winner = scene.result().winner();
        if (records.isRepeatedDraw(match)) {
            return scene.sentence(scene.sentence().then(Phrase.of("end.repeated")), Tone.NEUTRAL);
        }
        if (winner == null) {
            return seats.opponent().isUnbeatable()
                    ? scene.headline(Phrase.of("status.held")).sentence(scene.sentence(), Tone.GOOD)
                    : scene;
        }
        Phrase why = Narrator.reason(scene.presenter(), match.game(), match.result(), seats.subject(winner.opponent()));
        if (seats.of(winner).isComputer()) {
            return scene.headline(Phrase.of("status.wins", seats.subject(winner)))
                    .sentence(why, Tone.NEUTRAL);
        }
        return scene.headline(
                        seats.hasComputer()
                                ? Phrase.of("status.youWin")
                                : Narrator.wins(winner, seats.of(winner).name()))
                .sentence(why, Tone.GOOD);
    }

    private static Scene computersTurn(Match match, Computer computer, Scene scene) {
        if (!computer.failure().isNone()) {
            return scene.headline(Phrase.of("status.stalled")).sentence(computer.failure(), Tone.BAD);
        }
        Phrase doing = computer.loading() >= 0
                ? Phrase.of(
                        match.seats().opponent().isUnbeatable() ? "engine.loadingProof" : "engine.loading",
                        computer.loading())
                : scene.presenter().whileWaiting(match.game());
        return scene.headline(Phrase.of("status.computersTurn"))
                .sentence(doing.isNone() ? Phrase.of("status.thinking") : doing, Tone.NEUTRAL);
    }
}
