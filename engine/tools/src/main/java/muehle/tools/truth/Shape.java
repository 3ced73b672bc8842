package muehle.tools.truth;

import muehle.engine.rules.Position;
import muehle.engine.rules.Symmetry;

/** What is left of a position when colour, the quiet count and the board's symmetries are set aside. */
record Shape(int own, int other, int unplaced) {
    static Shape of(Position position) {
        int symmetry = Symmetry.toCanonical(position.own(), position.other());
        return new Shape(
                Symmetry.apply(symmetry, position.own()),
                Symmetry.apply(symmetry, position.other()),
                position.whiteInHand() + position.blackInHand());
    }
}
