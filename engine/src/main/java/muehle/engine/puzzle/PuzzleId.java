package muehle.engine.puzzle;

import muehle.engine.game.State;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.rules.Board;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;
import muehle.engine.rules.Symmetry;
import muehle.engine.search.Dice;

/**
 * A puzzle's name is its position, colours and symmetries set aside, so it means the same in every set. The first
 * character counts the stones yet to be placed; each of the other eight gives three points as empty, the player's or
 * the opponent's.
 */
public final class PuzzleId {
    private static final String DIGITS = "0abcdefghijklmnopqrstuvwxyz";
    private static final int LENGTH = 9;

    private PuzzleId() {}

    public static String of(Position position) {
        int symmetry = Symmetry.toCanonical(position.own(), position.other());
        int own = Symmetry.apply(symmetry, position.own());
        int other = Symmetry.apply(symmetry, position.other());
        StringBuilder id = new StringBuilder().append(DIGITS.charAt(position.unplaced()));
        for (int first = 0; first < Board.POINTS; first += 3) {
            int digit = 0;
            for (int point = first + 2; point >= first; point--) {
                digit = 3 * digit + (own >> point & 1) + 2 * (other >> point & 1);
            }
            id.append(DIGITS.charAt(digit));
        }
        return id.toString();
    }

    /** The game that begins at an id's position. */
    public static State game(String id) {
        return NineMensMorris.state(Game.from(Rules.STANDARD, position(id)));
    }

    /** The position as it is shown. The id also picks a symmetry and a colour, so that puzzles do not look alike. */
    public static Position position(String id) {
        if (id.length() != LENGTH) {
            throw TaskText.damaged();
        }
        int own = 0;
        int other = 0;
        for (int first = 0; first < Board.POINTS; first += 3) {
            int digit = digit(id, 1 + first / 3);
            for (int point = first; point < first + 3; point++, digit /= 3) {
                own |= (digit % 3 & 1) << point;
                other |= digit % 3 >> 1 << point;
            }
        }
        int look = Dice.mix(own ^ Dice.mix(other)) >>> 1;
        own = Symmetry.apply(look % Symmetry.COUNT, own);
        other = Symmetry.apply(look % Symmetry.COUNT, other);
        int unplaced = digit(id, 0);
        boolean white = (unplaced > 0 ? unplaced : look / Symmetry.COUNT) % 2 == 0;
        return new Position(
                white ? own : other,
                white ? other : own,
                white ? Side.WHITE : Side.BLACK,
                unplaced / 2,
                (unplaced + 1) / 2,
                0);
    }

    private static int digit(String id, int index) {
        int digit = DIGITS.indexOf(id.charAt(index));
        if (digit < 0) {
            throw TaskText.damaged();
        }
        return digit;
    }
}
