package muehle.tools.proof;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Visits each position of a game that can arise when we play a guide's turns and the opponent any.
 *
 * @param <G> what gives our turns
 */
public interface StagedWalk<G> {
    /** The heading under which the next {@link #step} is reported, or null when the walk is complete. */
    @Nullable
    String stage();

    /** Visits about so many positions of the present stage, or fewer, and tells how many. */
    int step(G guide, int enough);

    void write(DataOutput out) throws IOException;

    /** Goes on from where {@link #write} was called. */
    void read(DataInput in) throws IOException;
}
