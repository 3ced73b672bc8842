package muehle.app.board;

import java.util.ArrayList;
import java.util.List;
import muehle.app.text.Phrase;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Board;
import muehle.engine.rules.Game;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;
import org.jspecify.annotations.Nullable;

/** The board in words, for those who do not see it. */
public final class Narrator {
    private Narrator() {}

    /** "White" or "Black". */
    public static Phrase colour(Side side) {
        return Phrase.of("side." + key(side));
    }

    /** {@code white}, {@code black}, or {@code empty} for nobody. */
    public static String key(@Nullable Side side) {
        if (side == null) {
            return "empty";
        }
        return side == Side.WHITE ? "white" : "black";
    }

    /** A button's label, such as "d2, white, in a mill, can move". */
    public static Phrase point(Scene scene, int point) {
        List<Object> parts = new ArrayList<>();
        parts.add(Board.name(point));
        parts.add(Phrase.of("point." + key(scene.stones().ownerOf(point))));
        if (scene.stones().isInMill(point)) {
            parts.add(Phrase.of("point.inMill"));
        }
        if (scene.markAt(point) != Mark.NONE) {
            parts.add(Phrase.of("point." + scene.markAt(point).key()));
        }
        for (Note note : scene.notes()) {
            if (note.point() == point) {
                parts.add(note.spoken());
            }
        }
        return Phrase.join(", ", parts);
    }

    /** The last turn in one sentence. */
    public static Phrase lastTurn(Game game) {
        Turn turn = game.lastTurn();
        if (turn == null) {
            return Phrase.of("say.noTurn");
        }
        Phrase mover = colour(game.position().side().opponent());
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

    /** What to announce when the board goes from one game to another; nothing if they are the same. */
    public static Phrase change(Game before, Game after) {
        if (before.length() == after.length() && before.position().equals(after.position())) {
            return Phrase.NONE;
        }
        if (after.length() == 0) {
            return Phrase.of("say.start");
        }
        return follows(before, after) ? lastTurn(after) : Phrase.of("say.jump", after.length(), lastTurn(after));
    }

    /** Whether {@code after} is one turn on from {@code before}. */
    public static boolean follows(Game before, Game after) {
        return after.length() == before.length() + 1
                && after.upTo(before.length()).position().equals(before.position());
    }

    /** Both players' stones, and whose turn it is. */
    public static Phrase position(Scene scene) {
        return stones(scene.stones(), Side.WHITE)
                .then(stones(scene.stones(), Side.BLACK))
                .then(Phrase.of("say.turn", scene.headline()));
    }

    /** The legal moves, each once however many stones it could take. */
    public static Phrase legalTurns(Scene scene) {
        int takeable = 0;
        for (int point = 0; point < Board.POINTS; point++) {
            takeable |= scene.markAt(point) == Mark.TAKEABLE ? 1 << point : 0;
        }
        if (takeable != 0) {
            return Phrase.of("say.takeable", points(takeable));
        }
        Game game = scene.game();
        if (game == null || !scene.result().equals("*")) {
            return Phrase.of("say.noLegal");
        }
        List<String> seen = new ArrayList<>();
        List<Object> moves = new ArrayList<>();
        for (Turn turn : game.legalTurns()) {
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
        return Phrase.of("say.stones", colour(side), points, stones.inHand(side));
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
