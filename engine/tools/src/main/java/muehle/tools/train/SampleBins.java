package muehle.tools.train;

import java.util.Arrays;
import java.util.List;
import muehle.engine.network.Layout;
import muehle.engine.rules.Board;
import muehle.tools.solution.Solution;

/** Collects positions for each part of the network until it has its share. */
final class SampleBins {
    private final long[][] bins = new long[Layout.PARTS][];
    private final int[] counts = new int[Layout.PARTS];

    SampleBins(int samples) {
        Arrays.setAll(bins, part -> new long[(int) Plan.share(samples, part)]);
    }

    /** Adds a position unless its bin is full or its game is over. */
    void add(int own, int other, int unplaced) {
        if (Integer.bitCount(own) + (unplaced + 1) / 2 < 3
                || (unplaced == 0 && Integer.bitCount(own) > 3 && (Board.neighbours(own) & ~(own | other)) == 0)) {
            return;
        }
        int part = Sample.part(own, other, unplaced);
        if (wants(part)) {
            bins[part][counts[part]++] = Sample.of(own, other, unplaced);
        }
    }

    boolean wants(int part) {
        return counts[part] < bins[part].length;
    }

    boolean isFull() {
        for (int part = 0; part < bins.length; part++) {
            if (wants(part)) {
                return false;
            }
        }
        return true;
    }

    void label(Solution solution) {
        for (int part = 0; part < bins.length; part++) {
            for (int i = 0; i < counts[part]; i++) {
                bins[part][i] = Sample.label(bins[part][i], part, solution);
            }
        }
    }

    static long[] join(List<SampleBins> batches, int part) {
        long[] joined =
                new long[batches.stream().mapToInt(batch -> batch.counts[part]).sum()];
        int end = 0;
        for (SampleBins batch : batches) {
            System.arraycopy(batch.bins[part], 0, joined, end, batch.counts[part]);
            end += batch.counts[part];
        }
        return joined;
    }
}
