package muehle.engine.search;

import muehle.engine.rules.Board;

/** Mills that are about to close. */
final class Threats {
    private Threats() {}

    /**
     * The points on which the owner of {@code stones} could close a mill with the next turn.
     *
     * @param anywhere whether the player places or flies, and so needs no stone next to the point
     */
    static int of(int stones, int empty, boolean anywhere) {
        int gaps = Board.millClosers(stones) & empty;
        if (anywhere) {
            return gaps;
        }
        int threats = 0;
        for (int near = stones & Board.neighbours(gaps); near != 0; near &= near - 1) {
            int stone = near & -near;
            threats |= Board.millClosers(stones ^ stone) & Board.neighbours(stone);
        }
        return threats & empty;
    }
}
