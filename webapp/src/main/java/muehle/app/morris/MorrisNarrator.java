package muehle.app.morris;

import java.util.ArrayList;
import java.util.List;
import muehle.app.board.Narrator;
import muehle.app.text.Phrase;
import muehle.engine.game.State;
import muehle.engine.nine.NineMensMorris;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Board;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;

/** The board in words, for those who do not see it. */
public final class MorrisNarrator {
    private MorrisNarrator() {}

    /** A button's label, such as "d2, white, in a mill, can move". */
    public static Phrase point(MorrisScene scene, int point) {
        List<Object> parts = new ArrayList<>();
        parts.add(Board.name(point));
        parts.add(Phrase.of("point." + Narrator.key(scene.stones().ownerOf(point))));
        if (scene.stones().isInMill(point)) {
            parts.add(Phrase.of("point.inMill"));
        }
        if (scene.markAt(point) != Mark.NONE) {
            parts.add(Phrase.of("point." + scene.markAt(point).key()));
        }
        for (Note note : scene.notes()) {
            if (note.point() == point) {
                parts.add(note.badge().spoken());
            }
        }
        return Phrase.join(", ", parts);
    }

    /** A turn in one sentence. */
    static Phrase turn(Side side, Turn turn) {
        Phrase mover = Narrator.colour(side);
        String to = Board.name(turn.to());
        Phrase move;
        if (turn.isPlacement()) {
            move = Phrase.of("say.places", mover, to);
        } else {
            boolean slid = Bits.has(Board.neighbours(1 << turn.from()), turn.to());
            move = Phrase.of(slid ? "say.slides" : "say.flies", mover, Board.name(turn.from()), to);
        }
        return turn.isCapture() ? Phrase.of("say.takes", move, Board.name(turn.taken())) : Phrase.of("say.turn", move);
    }

    /** Both players' stones. */
    static Phrase position(Stones stones) {
        return stones(stones, Side.WHITE).then(stones(stones, Side.BLACK));
    }

    /** The legal moves, each once however many stones it could take. */
    static Phrase legalTurns(MorrisScene scene) {
        int takeable = scene.marked(Mark.TAKEABLE);
        if (takeable != 0) {
            return Phrase.of("say.takeable", points(takeable));
        }
        State game = scene.game();
        if (game == null || scene.result().isOver()) {
            return Phrase.of("say.noLegal");
        }
        List<String> seen = new ArrayList<>();
        List<Object> moves = new ArrayList<>();
        for (Turn turn : NineMensMorris.game(game).legalTurns()) {
            String move = new Turn(turn.from(), turn.to(), Turn.NONE).toString();
            if (!seen.contains(move)) {
                seen.add(move);
                moves.add(turn.isCapture() ? Phrase.of("say.withMill", move) : move);
            }
        }
        return Phrase.of("say.legal", moves.size(), Phrase.join(", ", moves));
    }

    private static Phrase stones(Stones stones, Side side) {
        Phrase points = stones.on(side) == 0 ? Phrase.of("say.noStones") : points(stones.on(side));
        return Phrase.of("say.stones", Narrator.colour(side), points, stones.inHand(side));
    }

    private static Phrase points(int points) {
        List<String> names = new ArrayList<>();
        for (int index = 0; index < Board.POINTS; index++) {
            if (Bits.has(points, Board.inReadingOrder(index))) {
                names.add(Board.name(Board.inReadingOrder(index)));
            }
        }
        return Phrase.join(", ", names);
    }
}
