package muehle.app.board;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import muehle.app.text.Phrase;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Board;
import muehle.engine.rules.Game;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Turn;
import org.jspecify.annotations.Nullable;

/**
 * Builds a turn from taps or typed text, in three states: idle, a stone selected, choosing the capture. It knows no
 * rule: it only narrows the game's legal turns.
 */
public final class TurnInput {
    private final Consumer<Turn> onTurn;
    private Game game = Game.start(Rules.STANDARD);
    private List<Turn> legal = new ArrayList<>();
    private int selected = Turn.NONE;
    private @Nullable Turn millMove;
    private Phrase refusal = Phrase.NONE;

    /** Input that passes each finished, legal turn on; the receiver then calls {@link #offer} or {@link #lock}. */
    public TurnInput(Consumer<Turn> onTurn) {
        this.onTurn = onTurn;
    }

    /** Shows a game and lets the side to move act. */
    public void offer(Game shown) {
        lock(shown);
        legal = shown.legalTurns();
    }

    /** Shows a game and takes no input. */
    public void lock(Game shown) {
        game = shown;
        legal = new ArrayList<>();
        cancel();
    }

    public boolean isOpen() {
        return !legal.isEmpty();
    }

    /** The turn so far, without a capture; null unless the capture is being chosen. */
    public @Nullable Turn millMove() {
        return millMove;
    }

    /** The selected stone, or {@link Turn#NONE}. */
    public int selected() {
        return selected;
    }

    public boolean isHalfMade() {
        return millMove != null || selected != Turn.NONE;
    }

    /** Why the last input was refused; {@link Phrase#NONE} if it was not. */
    public Phrase refusal() {
        return refusal;
    }

    /** Takes back a half-made turn. */
    public void cancel() {
        selected = Turn.NONE;
        millMove = null;
        refusal = Phrase.NONE;
    }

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
    public boolean enter(Turn turn) {
        if (legal.contains(turn)) {
            cancel();
            onTurn.accept(turn);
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

    /** The game with this input's marks, and a status that says what to do or why the game is over. */
    public Scene scene() {
        Stones stones = Stones.of(game.position());
        Turn move = millMove;
        Scene scene = move == null
                ? new Scene(stones, game, game.lastTurn())
                : new Scene(stones.moved(game.position().side(), move), game, move);
        for (Turn turn : legal) {
            markFor(turn, scene);
        }
        scene.headline(Prompts.headline(game));
        return refusal.isNone() ? scene.sentence(prompt(), Tone.NEUTRAL) : scene.sentence(refusal, Tone.BAD);
    }

    private Phrase prompt() {
        if (!isOpen()) {
            return Prompts.ending(game);
        }
        return millMove != null ? Prompts.capture(game) : Prompts.move(game, selected != Turn.NONE);
    }

    private void markFor(Turn turn, Scene scene) {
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
