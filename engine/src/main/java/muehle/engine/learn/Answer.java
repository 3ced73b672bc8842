package muehle.engine.learn;

import java.util.List;
import muehle.engine.rules.Turn;
import org.jspecify.annotations.Nullable;

/**
 * What follows one try.
 *
 * @param line the turns after the try: the opponent's best defence, or the refutation
 * @param next the task after that defence, if the verdict is {@link Verdict#CONTINUES}
 */
public record Answer(
        Turn turn,
        Verdict verdict,
        List<Turn> line,
        @Nullable Task next) {
    /** An answer that nothing follows. */
    public static Answer of(Turn turn, Verdict verdict) {
        return new Answer(turn, verdict, List.of(), null);
    }
}
