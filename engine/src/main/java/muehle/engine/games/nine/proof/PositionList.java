package muehle.engine.games.nine.proof;

import java.util.Arrays;

/** A sorted list of canonical positions. Those with the same mover's stones and hands share a row. */
public final class PositionList {
    private final int[] rows;
    private final int[] rowStarts;
    private final int[] others;

    PositionList(ProofReader in) {
        rows = in.nextRising();
        rowStarts = new int[rows.length + 1];
        int[][] parts = new int[rows.length][];
        for (int row = 0; row < rows.length; row++) {
            parts[row] = in.nextRising();
            rowStarts[row + 1] = rowStarts[row] + parts[row].length;
        }
        others = new int[rowStarts[rows.length]];
        for (int row = 0; row < rows.length; row++) {
            System.arraycopy(parts[row], 0, others, rowStarts[row], parts[row].length);
        }
    }

    /** The number by which the rows are sorted. */
    public static int row(int own, int unplaced) {
        return unplaced << 24 | own;
    }

    /** Receives a position of the list. */
    @FunctionalInterface
    public interface Visitor {
        void visit(int own, int other, int unplaced);
    }

    public void forEach(Visitor visitor) {
        for (int row = 0; row < rows.length; row++) {
            for (int i = rowStarts[row]; i < rowStarts[row + 1]; i++) {
                visitor.visit(rows[row] & 0xFFFFFF, others[i], rows[row] >> 24);
            }
        }
    }

    /** The position's index, or a negative number if the list lacks it. */
    int indexOf(int own, int other, int unplaced) {
        int row = Arrays.binarySearch(rows, row(own, unplaced));
        return row < 0 ? -1 : Arrays.binarySearch(others, rowStarts[row], rowStarts[row + 1], other);
    }

    int size() {
        return others.length;
    }
}
