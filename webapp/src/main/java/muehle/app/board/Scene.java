package muehle.app.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import muehle.app.text.Phrase;
import muehle.engine.rules.Board;
import muehle.engine.rules.Game;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;
import org.jspecify.annotations.Nullable;

/** All that is shown on and around the board at one moment. A controller makes a new one for each drawing. */
public final class Scene {
    private final Stones stones;
    private final @Nullable Game game;
    private final Mark[] marks = new Mark[Board.POINTS];
    private final List<Note> notes = new ArrayList<>();
    private final List<Arrow> arrows = new ArrayList<>();
    private final @Nullable Turn lastTurn;
    private Side near = Side.WHITE;
    private Phrase nearName = Narrator.colour(Side.WHITE);
    private Phrase farName = Narrator.colour(Side.BLACK);
    private Phrase headline = Phrase.NONE;
    private Phrase sentence = Phrase.NONE;
    private Tone tone = Tone.NEUTRAL;
    private String result;
    private boolean thinking;
    private boolean placing;

    /** Stones that belong to no game, as in a set-up. For a game, begin with {@link TurnInput#scene}. */
    public Scene(Stones stones) {
        this(stones, null, null);
    }

    Scene(Stones stones, @Nullable Game game, @Nullable Turn lastTurn) {
        this.stones = stones;
        this.game = game;
        this.lastTurn = lastTurn;
        this.result = game == null ? "*" : game.outcome().result();
        Arrays.fill(marks, Mark.NONE);
    }

    public Scene headline(Phrase title) {
        headline = title;
        return this;
    }

    public Phrase headline() {
        return headline;
    }

    /** Sets what to do now, or what just happened. */
    public Scene sentence(Phrase words, Tone colour) {
        sentence = words;
        tone = colour;
        return this;
    }

    public Phrase sentence() {
        return sentence;
    }

    /** Seats a colour below the board, and names both players. */
    public Scene seats(Side nearSide, Phrase nearName, Phrase farName) {
        near = nearSide;
        this.nearName = nearName;
        this.farName = farName;
        return this;
    }

    public Scene thinking(boolean busy) {
        thinking = busy;
        return this;
    }

    public boolean thinking() {
        return thinking;
    }

    /** Sets a result that the board does not show, as after a resignation. */
    public Scene result(String text) {
        result = text;
        return this;
    }

    public String result() {
        return result;
    }

    public Scene add(Note note) {
        notes.add(note);
        return this;
    }

    Scene add(Arrow arrow) {
        arrows.add(arrow);
        return this;
    }

    /** Points out a turn: a ring where the stone lands, an arrow if it moves, a cross on what it takes. */
    public Scene suggest(Turn turn, Tone colour) {
        Phrase spoken = Phrase.of("point.suggested", turn.toString());
        if (!turn.isPlacement()) {
            add(new Arrow(turn.from(), turn.to(), colour));
        }
        if (turn.isCapture()) {
            add(new Note(turn.taken(), colour, "×", true, spoken));
        }
        return add(new Note(turn.to(), colour, "", true, spoken));
    }

    public Stones stones() {
        return stones;
    }

    public @Nullable Game game() {
        return game;
    }

    /** The turn to mark: the last one played, or the move whose capture is being chosen. */
    public @Nullable Turn lastTurn() {
        return lastTurn;
    }

    public Mark markAt(int point) {
        return marks[point];
    }

    /** Whether a tap on an empty point would place a stone there. */
    public boolean placing() {
        return placing;
    }

    public List<Note> notes() {
        return notes;
    }

    public List<Arrow> arrows() {
        return arrows;
    }

    public Side near() {
        return near;
    }

    public Phrase name(Side side) {
        return side == near ? nearName : farName;
    }

    public Tone tone() {
        return tone;
    }

    void mark(int point, Mark mark) {
        marks[point] = mark;
    }

    void invitePlacing() {
        placing = true;
    }
}
