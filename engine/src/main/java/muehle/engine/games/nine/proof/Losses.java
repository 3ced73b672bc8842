package muehle.engine.games.nine.proof;

import muehle.engine.rules.Symmetry;

/** Every position of the moving phase that the mover loses against few stones. So few seldom win, so it is short. */
public final class Losses {
    private final int fewStones;
    private final PositionList positions;

    Losses(ProofReader in) {
        fewStones = in.nextByte();
        positions = new PositionList(in);
    }

    /** The list is complete where the opponent has at most this many stones. */
    public int fewStones() {
        return fewStones;
    }

    /** Whether the owner of {@code own}, who is to move against few stones, is lost. */
    public boolean contains(int own, int other) {
        int symmetry = Symmetry.toCanonical(own, other);
        return positions.indexOf(Symmetry.apply(symmetry, own), Symmetry.apply(symmetry, other), 0) >= 0;
    }

    public int size() {
        return positions.size();
    }
}
