package muehle.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import muehle.app.Ledger.Sight;
import muehle.app.play.Match;
import muehle.app.play.Play;
import muehle.app.play.Seat;
import muehle.app.play.Seats;
import muehle.app.play.TimeControl;
import muehle.app.settings.Setting;
import muehle.app.text.Phrase;
import muehle.engine.game.Ladder;
import muehle.engine.game.Option;
import muehle.engine.game.Result;
import muehle.engine.game.State;
import muehle.engine.rules.Side;
import muehle.engine.search.Dice;
import muehle.engine.search.Level;

/** Presses the play screen's buttons at random, and knows what each must do to the match. */
final class Buttons {
    private final Dice dice;
    private final Hands hands;

    Buttons(Dice dice) {
        this.dice = dice;
        hands = new Hands(dice);
    }

    void press(Rig rig) {
        Play play = rig.play;
        Match match = play.match();
        int roll = dice.below(match.isOver() ? 6 : 40);
        if (play.isStalled()) {
            play.retryWith(dice.below(2) == 0 ? match.seats().opponent() : new Seat(Level.HARD));
        } else if (roll == 0) {
            play.rematch();
            assertNotEquals(match.id(), play.match().id());
        } else if (roll < 3) {
            newGame(play);
        } else if (roll == 3 || (roll == 6 && dice.below(2) == 0)) {
            resign(play);
        } else if (roll > 22 && roll < 26 && play.input().isOpen()) {
            rig.scheduler.advance(61_000);
        } else if (roll == 22) {
            play.timekeeper().pause(!play.timekeeper().isPaused());
        } else if (roll < 6 || roll > 25) {
            undoAndPerhapsRedo(play);
        } else {
            Sight before = Sight.of(match);
            leaveTheTurnsAlone(rig, roll);
            assertEquals(before.turns(), play.match().game().turns());
            assertEquals(before.id(), play.match().id());
        }
    }

    private void newGame(Play play) {
        String opponent = dice.below(3) == 0 ? Ladder.ID : hands.pick(Setting.OPPONENT.choices());
        Seats seats = new Seats(hands.pick(List.of(Side.values())), Seat.named(opponent));
        TimeControl clock = TimeControl.parse(hands.pick(List.of("off", "1+0", "7+4")));
        play.newGame(seats, clock);
        Match match = play.match();
        assertEquals(clock, match.clock().control());
        assertEquals(seats.side(), match.seats().side());
        assertEquals(seats.opponent().id(), match.chosenSeats().opponent().id());
        assertEquals(seats.opponent().isAdaptive(), match.seats().opponent().strength() > 0);
        assertTrue(match.isSetUp() || match.game().length() == 0);
    }

    private static void resign(Play play) {
        Match match = play.match();
        Side loser = match.seats().hasComputer()
                ? match.seats().side()
                : match.game().toMove();
        Result expected = match.isOver() ? match.result() : Result.resignedBy(loser);
        play.resign();
        assertEquals(expected, play.match().result());
    }

    /** Undo withdraws a resignation, or else goes back to before a person's last turn. */
    private void undoAndPerhapsRedo(Play play) {
        play.cancel();
        Match match = play.match();
        if (match.result().reason().equals(Result.TIME)) {
            assertFalse(play.canUndo());
            return;
        }
        State before = match.game();
        boolean resigned = match.isOver() && !before.result().isOver();
        State expected = before;
        for (State earlier : before.history().subList(0, resigned ? 0 : before.length())) {
            expected = match.seats().of(earlier.toMove()).isComputer() ? expected : earlier;
        }
        Sight left = Sight.of(match);
        play.undo();
        assertEquals(expected.turns(), play.match().game().turns());
        assertEquals(expected.result(), play.match().result());
        if (left.result().isOver()) {
            assertEquals(left, Sight.of(match), "a finished match has changed");
        }
        if (expected.length() < before.length() && dice.below(2) == 0) {
            assertTrue(play.match().isAssisted());
            play.redo();
            assertEquals(
                    before.turns(), play.match().game().upTo(before.length()).turns());
        }
    }

    private void leaveTheTurnsAlone(Rig rig, int roll) {
        State game = rig.play.match().game();
        List<Option> rules = game.variant().options();
        if (roll < 9) {
            rig.play.showHint(game, hands.pick(game.legalTurns()), Phrase.plain("Here."));
        } else if (roll < 12) {
            rig.play.setCoach(roll == 9);
        } else if (roll < 16 && !rules.isEmpty()) {
            Option rule = hands.pick(rules);
            rig.play.setRule(rule, hands.pick(rule.choices()));
        } else {
            Setting setting = hands.pick(List.of(Setting.values()));
            rig.app.settings().set(setting, hands.pick(setting.choices()));
        }
    }
}
