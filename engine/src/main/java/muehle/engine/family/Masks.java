package muehle.engine.family;

import java.util.List;
import muehle.engine.morris.Layout;
import muehle.engine.rules.Bits;

/**
 * A layout as tables that answer for all lines at once: each line is a bit, in one word for each of its three places.
 */
public final class Masks {
    public final int all;

    /** The points with four neighbours or more. */
    public final int crossings;

    private final BitMap linked;
    private final BitMap[] linesOfPoints = new BitMap[3];
    private final BitMap[] pointsOfLines = new BitMap[3];

    Masks(Layout layout) {
        all = layout.all();
        int[] neighbours = new int[layout.points()];
        int busy = 0;
        for (int point = 0; point < neighbours.length; point++) {
            neighbours[point] = layout.neighbours(point);
            busy |= Bits.count(neighbours[point]) >= 4 ? 1 << point : 0;
        }
        crossings = busy;
        linked = new BitMap(neighbours);
        List<Integer> rest = layout.lines();
        for (int place = 0; place < 3; place++) {
            int[] lines = new int[layout.points()];
            int[] points = new int[rest.size()];
            for (int line = 0; line < points.length; line++) {
                points[line] = rest.get(line) & -rest.get(line);
                lines[Bits.first(points[line])] |= 1 << line;
                rest.set(line, rest.get(line) ^ points[line]);
            }
            linesOfPoints[place] = new BitMap(lines);
            pointsOfLines[place] = new BitMap(points);
        }
    }

    public int neighbours(int points) {
        return linked.of(points);
    }

    /** The points, occupied or not, on which one more stone would make a mill with two of {@code stones}. */
    public int closers(int stones) {
        int first = linesOfPoints[0].of(stones);
        int second = linesOfPoints[1].of(stones);
        int third = linesOfPoints[2].of(stones);
        return pointsOfLines[0].of(second & third)
                | pointsOfLines[1].of(first & third)
                | pointsOfLines[2].of(first & second);
    }

    public int inMills(int stones) {
        return closers(stones) & stones;
    }

    /** Those of some empty closers on which a slide closes the mill. */
    public int bySliding(int stones, int closers) {
        int points = 0;
        for (int rest = stones & neighbours(closers); rest != 0; rest &= rest - 1) {
            int stone = rest & -rest;
            points |= closers(stones ^ stone) & neighbours(stone);
        }
        return points & closers;
    }
}
