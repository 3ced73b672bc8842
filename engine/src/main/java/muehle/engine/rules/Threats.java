package muehle.engine.rules;

/** Mills that are about to close. */
public final class Threats {
    private Threats() {}

    /**
     * The points on which the owner of {@code stones} could close a mill with the next turn.
     *
     * @param anywhere whether the player places or flies, and so needs no stone next to the point
     */
    public static int of(int stones, int empty, boolean anywhere) {
        return (anywhere ? Board.millClosers(stones) : Board.closableBySliding(stones)) & empty;
    }

    /** The points on which a mill can be closed by sliding a stone out of another. */
    public static int ofRunningMills(int stones, int empty) {
        int points = 0;
        for (int rest = Board.inMills(stones); rest != 0; rest &= rest - 1) {
            int stone = rest & -rest;
            points |= Board.millClosers(stones ^ stone) & Board.neighbours(stone);
        }
        return points & empty;
    }
}
