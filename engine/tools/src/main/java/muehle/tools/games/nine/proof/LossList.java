package muehle.tools.games.nine.proof;

import java.io.DataOutput;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import muehle.engine.games.nine.proof.Losses;
import muehle.engine.rules.Position;
import muehle.tools.games.nine.solution.Sector;
import muehle.tools.games.nine.solution.Table;

/** The solution's side of {@link Losses}: every lost position against few stones, in canonical form. */
final class LossList {
    /** In each cell of a word, the bit that says "not lost". */
    private static final long NOT_LOST = 0x5555_5555_5555_5555L;

    private final int fewStones;
    private final Set<Position> lost = new HashSet<>();

    LossList(ProofOptions options) {
        fewStones = options.fewStones();
        for (int other = 3; other <= fewStones; other++) {
            for (int own = 3; own <= options.mostStones(); own++) {
                Sector sector = Sector.moving(own, other);
                scan(sector, options.tables.table(sector));
            }
        }
    }

    private void scan(Sector sector, Table table) {
        int columns = sector.columns();
        int stride = sector.stride();
        int cells = sector.cells();
        for (int first = 0; first < cells; first += Sector.CELLS_PER_WORD) {
            for (long rest = ~table.codes(first) & NOT_LOST; rest != 0; rest &= rest - 1) {
                int cell = first + Long.numberOfTrailingZeros(rest) / 2;
                if (cell % stride < columns) {
                    int[] stones = sector.stonesAt(cell / stride, cell % stride);
                    lost.add(Referee.canonical(Referee.position(stones[0], stones[1], 0)));
                }
            }
        }
    }

    /** Throws unless the engine's list is this very one. */
    void requireSame(Losses losses) {
        boolean same = losses.fewStones() == fewStones
                && losses.size() == lost.size()
                && lost.stream().allMatch(position -> losses.contains(position.own(), position.other()));
        if (!same) {
            throw new IllegalArgumentException(
                    "Not proved: the list of lost positions is not the solution's for " + fewStones + " stones");
        }
    }

    void write(DataOutput out) throws IOException {
        out.writeByte(fewStones);
        PositionListWriter positions = new PositionListWriter();
        lost.forEach(position -> positions.add(position.own(), position.other(), 0));
        positions.write(out);
    }
}
