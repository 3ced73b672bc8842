package muehle.tools.games.nine.proof;

import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import muehle.engine.games.nine.proof.Ribbon;

/**
 * Packs the answers to one kind of query. Each ribbon but the last passes all vetoes and half of the other
 * queries; the last tells the vetoes from those that came through. It takes two passes over the queries.
 */
final class AnswerPacker {
    private final LongStream.Builder seenVetoes = LongStream.builder();
    private final LongStream.Builder falsePositives = LongStream.builder();
    private final List<long[]> levels = new ArrayList<>();
    private long allowed;
    private long[] vetoes = {};
    private Ribbon[] ribbons = {};

    void firstPass(long key, boolean vetoed) {
        if (vetoed) {
            seenVetoes.add(key);
        } else {
            allowed++;
        }
    }

    /** Between the passes: a ribbon costs a bit for each veto, and pays while it stops more queries than that. */
    void buildRibbons() {
        vetoes = seenVetoes.build().toArray();
        for (long passing = allowed; vetoes.length > 0 && passing / 2 > vetoes.length; passing /= 2) {
            levels.add(RibbonSolver.solve(levels.size(), vetoes, new long[0]));
        }
        ribbons = new Ribbon[levels.size()];
        for (int level = 0; level < ribbons.length; level++) {
            ribbons[level] = new Ribbon(level, levels.get(level));
        }
    }

    void secondPass(long key, boolean vetoed) {
        if (vetoed || vetoes.length == 0) {
            return;
        }
        for (Ribbon ribbon : ribbons) {
            if (!ribbon.get(key)) {
                return;
            }
        }
        falsePositives.add(key);
    }

    void finish(DataOutput out) throws IOException {
        if (vetoes.length > 0) {
            levels.add(RibbonSolver.solve(
                    levels.size(), vetoes, falsePositives.build().toArray()));
        }
        out.writeByte(levels.size());
        for (long[] words : levels) {
            out.writeInt(words.length);
            for (long word : words) {
                out.writeLong(word);
            }
        }
    }
}
