package muehle.tools.games.nine.proof;

import java.io.DataOutput;
import java.io.IOException;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import muehle.engine.games.nine.proof.PositionList;
import muehle.tools.support.DataFiles;

/** Collects canonical positions, and writes them as a {@link PositionList} reads them. */
final class PositionListWriter {
    private final NavigableMap<Integer, NavigableSet<Integer>> rows = new TreeMap<>();

    void add(int own, int other, int unplaced) {
        rows.computeIfAbsent(PositionList.row(own, unplaced), row -> new TreeSet<>())
                .add(other);
    }

    void write(DataOutput out) throws IOException {
        writeRising(rows.navigableKeySet(), out);
        for (NavigableSet<Integer> others : rows.values()) {
            writeRising(others, out);
        }
    }

    private static void writeRising(NavigableSet<Integer> numbers, DataOutput out) throws IOException {
        out.write(DataFiles.varint(numbers.size()));
        int last = 0;
        for (int number : numbers) {
            out.write(DataFiles.varint(number - last));
            last = number;
        }
    }
}
