package muehle.engine.games.sowing.ai;

import java.util.function.Supplier;
import muehle.engine.game.Analyser;
import muehle.engine.game.Searcher;
import muehle.engine.games.sowing.SowingVariant;
import muehle.engine.games.sowing.proof.Corrections;
import muehle.engine.games.sowing.proof.Repertoire;
import muehle.engine.games.sowing.search.PitNetwork;
import muehle.engine.games.sowing.search.PitSearch;
import muehle.engine.search.Clock;
import muehle.engine.search.Dice;
import muehle.engine.search.Level;
import org.jspecify.annotations.Nullable;

/** The levels and the analysis of one sowing game. */
public final class SowingEngine extends SowingLevels {
    private static final int LARGE_MEMORY = 20;

    private final Supplier<byte[]> masterData;
    private final @Nullable Supplier<byte[]> proofData;
    private @Nullable SowingData data;

    /**
     * Makes the engine.
     *
     * @param masterData gives the unpacked {@link SowingVariant#DATA_FILE}, which serves both games, when Master or the
     *     analysis first needs it; or throws an {@code InputException} that says why it cannot
     */
    public SowingEngine(SowingVariant game, Clock clock, Supplier<byte[]> masterData) {
        this(game, clock, masterData, null);
    }

    /** With Unbeatable, whose {@link Corrections} come from {@code proofData} in the same way. */
    public SowingEngine(
            SowingVariant game, Clock clock, Supplier<byte[]> masterData, @Nullable Supplier<byte[]> proofData) {
        super(game, clock);
        this.proofData = proofData;
        this.masterData = masterData;
    }

    @Override
    public Searcher player(Level level, Dice dice) {
        return level == Level.MASTER
                ? player(masterSearch(), data().book(game), level, dice)
                : super.player(level, dice);
    }

    @Override
    public Searcher unbeatable(Dice dice, Runnable standsIn) {
        if (proofData == null) {
            return super.unbeatable(dice, standsIn);
        }
        short[] weights = data().weights(game);
        Repertoire repertoire = new Repertoire(generator, weights, new Corrections(proofData.get(), weights));
        return new MangalaUnbeatable(repertoire, player(Level.MASTER, dice), dice, standsIn);
    }

    @Override
    public Analyser analyser() {
        return new SowingAnalyser(game.chanceCurve(), generator, masterSearch(), data().book(game), clock);
    }

    private PitSearch masterSearch() {
        return new PitSearch(generator, new PitNetwork(generator, data().weights(game)), LARGE_MEMORY);
    }

    private SowingData data() {
        if (data == null) {
            data = SowingData.read(masterData.get());
        }
        return data;
    }
}
