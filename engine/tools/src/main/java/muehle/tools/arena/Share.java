package muehle.tools.arena;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A measured share with its 95% interval. */
public record Share(double mean, double low, double high) {
    private static final double Z = 1.96;

    /**
     * Wilson's interval with the samples' own spread, so that it also serves scores between 0 and 1. Unlike the
     * normal interval, it does not shrink to a point when all samples agree.
     */
    public static Share of(List<Double> samples) {
        int count = samples.size();
        double mean = samples.stream().mapToDouble(x -> x).average().orElse(0);
        double spread =
                samples.stream().mapToDouble(x -> (x - mean) * (x - mean)).sum();
        double centre = (count * mean + Z * Z / 2) / (count + Z * Z);
        double reach = Z * Math.sqrt(spread + Z * Z / 4) / (count + Z * Z);
        return new Share(mean, Math.max(0, centre - reach), Math.min(1, centre + reach));
    }

    public static Share of(long hits, int count) {
        return of(IntStream.range(0, count).mapToObj(i -> i < hits ? 1.0 : 0.0).toList());
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.2f%% (95%%: %.2f to %.2f)", 100 * mean, 100 * low, 100 * high);
    }
}
