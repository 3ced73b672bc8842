package muehle.tools.proof;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Locale;

/** The work of a walk under one heading. */
public final class WalkCounts {
    static final String HEADER =
            String.format(Locale.ROOT, "%-12s %14s %11s %9s %9s", "Stage", "Positions", "Vetoes", "Seconds", "µs each");

    final String heading;
    long positions;
    /** Counted only where the solution answers them. */
    public long queries;

    long vetoes;
    /** Processor time. */
    long nanos;

    WalkCounts(String heading) {
        this.heading = heading;
    }

    public void count(boolean vetoed) {
        queries++;
        vetoes += vetoed ? 1 : 0;
    }

    void add(WalkCounts part) {
        positions += part.positions;
        queries += part.queries;
        vetoes += part.vetoes;
        nanos += part.nanos;
    }

    void write(DataOutput out) throws IOException {
        out.writeUTF(heading);
        for (long number : new long[] {positions, queries, vetoes, nanos}) {
            out.writeLong(number);
        }
    }

    static WalkCounts read(DataInput in) throws IOException {
        WalkCounts counts = new WalkCounts(in.readUTF());
        counts.positions = in.readLong();
        counts.queries = in.readLong();
        counts.vetoes = in.readLong();
        counts.nanos = in.readLong();
        return counts;
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%-12s %,14d %11s %,9.0f %9.2f",
                heading,
                positions,
                queries == 0 ? "-" : String.format(Locale.ROOT, "%,d", vetoes),
                nanos / 1e9,
                nanos / 1e3 / Math.max(1, positions));
    }
}
