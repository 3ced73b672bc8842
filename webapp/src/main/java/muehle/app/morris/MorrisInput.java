package muehle.app.morris;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import muehle.app.board.Scene;
import muehle.app.board.Tone;
import muehle.app.board.TurnInput;
import muehle.app.text.Phrase;
import muehle.engine.game.RuleSet;
import muehle.engine.game.State;
import muehle.engine.nine.NineMensMorris;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Board;
import muehle.engine.rules.Game;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Position;
import muehle.engine.rules.Turn;
import org.jspecify.annotations.Nullable;

/**
 * Builds a turn from taps or typed text, in three states: idle, a stone selected, choosing the capture.
 */
final class MorrisInput implements TurnInput {
    private final Consumer<String> onTurn;
    private State state = RuleSet.usual(NineMensMorris.VARIANT).start();
    private Game game = NineMensMorris.game(state);
    private List<Turn> legal = new ArrayList<>();
    private int selected = Turn.NONE;
    private @Nullable Turn millMove;
    private Phrase refusal = Phrase.NONE;

    MorrisInput(Consumer<String> onTurn) {
        this.onTurn = onTurn;
    }

    @Override
    public void offer(State shown) {
        lock(shown);
        legal = game.legalTurns();
    }

    @Override
    public void lock(State shown) {
        state = shown;
        game = NineMensMorris.game(shown);
        legal = new ArrayList<>();
        cancel();
    }

    @Override
    public boolean isOpen() {
        return !legal.isEmpty();
    }

    @Override
    public List<String> completions() {
        List<String> turns = new ArrayList<>();
        for (Turn turn : legal) {
            if (millMove != null && sameMove(turn, millMove)) {
                turns.add(turn.toString());
            }
        }
        return turns;
    }

    @Override
    public Runnable again() {
        Turn move = millMove;
        int stone = selected;
        return move != null ? () -> enter(move) : () -> tap(stone);
    }

    @Override
    public boolean isHalfMade() {
        return millMove != null || selected != Turn.NONE;
    }

    @Override
    public Phrase refusal() {
        return refusal;
    }

    @Override
    public void cancel() {
        selected = Turn.NONE;
        millMove = null;
        refusal = Phrase.NONE;
    }

    @Override
    public void tap(int point) {
        refusal = Phrase.NONE;
        if (!isOpen()) {
            return;
        }
        Position position = game.position();
        Turn move = millMove;
        if (move != null) {
            Turn turn = new Turn(move.from(), move.to(), point);
            if (!enter(turn)) {
                refusal = Phrase.of(Bits.has(position.other(), point) ? "refused.inMill" : "refused.notOpposing");
            }
        } else if (position.isPlacing()) {
            if (!enter(new Turn(Turn.NONE, point, Turn.NONE))) {
                refusal = Phrase.of("refused.occupied");
            }
        } else if (Bits.has(position.own(), point)) {
            select(point);
        } else if (selected == Turn.NONE) {
            refusal = Phrase.of(Bits.has(position.other(), point) ? "refused.notYours" : "refused.selectFirst");
        } else if (!enter(new Turn(selected, point, Turn.NONE))) {
            refusal = Phrase.of(Bits.has(position.other(), point) ? "refused.occupied" : "refused.notLinked");
        }
    }

    /** Takes a whole turn, a turn without its capture, or the name of a point as a tap on it. */
    @Override
    public void type(String text) {
        if (!isOpen()) {
            return;
        }
        try {
            Turn turn = TypedTurn.read(text);
            if (turn.isPlacement() && !turn.isCapture()) {
                tap(turn.to());
            } else if (!enter(turn)) {
                // Playing an illegal turn throws the rules' own explanation.
                game.play(turn);
            }
        } catch (InputException wrong) {
            refusal = Phrase.of("refused.typed", Phrase.cause(wrong));
        }
    }

    /** Enters a turn, or a move that closes a mill without its capture; false if it is neither. */
    private boolean enter(Turn turn) {
        if (legal.contains(turn)) {
            cancel();
            onTurn.accept(turn.toString());
            return true;
        }
        for (Turn whole : legal) {
            if (!turn.isCapture() && sameMove(whole, turn)) {
                cancel();
                millMove = turn;
                return true;
            }
        }
        return false;
    }

    @Override
    public Scene scene() {
        Stones stones = Stones.of(game.position());
        Turn move = millMove;
        MorrisScene scene = move == null
                ? new MorrisScene(stones, state, game.lastTurn())
                : new MorrisScene(stones.moved(game.position().side(), move), state, move);
        for (Turn turn : legal) {
            markFor(turn, scene);
        }

        return refusal.isNone() ? scene.sentence(prompt(), Tone.NEUTRAL) : scene.sentence(refusal, Tone.BAD);
    }

    private Phrase prompt() {
        if (!isOpen()) {
            return Prompts.ending(game);
        }
        return millMove != null ? Prompts.capture(game) : Prompts.move(game, selected != Turn.NONE);
    }

    private void markFor(Turn turn, MorrisScene scene) {
        if (millMove != null) {
            if (sameMove(turn, millMove)) {
                scene.mark(turn.taken(), Mark.TAKEABLE);
            }
        } else if (turn.isPlacement()) {
            scene.invitePlacing();
        } else if (turn.from() == selected) {
            scene.mark(selected, Mark.SELECTED);
            scene.mark(turn.to(), Mark.TARGET);
        } else {
            scene.mark(turn.from(), Mark.MOVABLE);
        }
    }

    private void select(int point) {
        for (Turn turn : legal) {
            if (turn.from() == point) {
                selected = point == selected ? Turn.NONE : point;
                return;
            }
        }
        selected = Turn.NONE;
        refusal = Phrase.of("refused.blocked", Board.name(point));
    }

    private static boolean sameMove(Turn one, Turn other) {
        return one.from() == other.from() && one.to() == other.to();
    }
}
