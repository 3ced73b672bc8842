package muehle.engine.full;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.games.sowing.SowingVariant;
import muehle.engine.games.sowing.mangala.Mangala;
import muehle.engine.protocol.Protocol;
import muehle.engine.rules.InputException;
import muehle.engine.search.Clock;

/** The protocol with every game, all levels and every command. */
public final class FullEngine {
    public static final String MASTER_FILE = NineMensMorris.MASTER_FILE;
    public static final String PROOF_FILE = NineMensMorris.PROOF_FILE;

    private FullEngine() {}

    /** An engine without the data of the sowing games, which then have Easy, Medium and Hard alone. */
    public static Protocol create(Clock clock, int seed, Consumer<String> out, Supplier<byte[]> masterData) {
        return create(clock, seed, out, masterData, FullEngine::missing);
    }

    /**
     * Makes the engine; {@code seed} and {@code out} are those of {@link Protocol}.
     *
     * @param masterData gives the unpacked data of Master in Nine Men's Morris when that is first needed, or throws an
     *     {@link InputException} that says why it cannot
     * @param sowingData the same for Mangala and Toguz Korgool
     */
    public static Protocol create(
            Clock clock, int seed, Consumer<String> out, Supplier<byte[]> masterData, Supplier<byte[]> sowingData) {
        Function<String, byte[]> files = name -> switch (name) {
            case MASTER_FILE -> masterData.get();
            case SowingVariant.DATA_FILE -> sowingData.get();
            case PROOF_FILE, Mangala.PROOF_FILE ->
                throw new InputException("proof.missing", "Unbeatable's data is missing");
            default -> missing();
        };
        return lineup(clock, files).protocol(seed, out);
    }

    /** Every game and level; {@code files} gives the unpacked content of a file of {@code static/data} by its name. */
    public static Lineup lineup(Clock clock, Function<String, byte[]> files) {
        return new Lineup(Games.all(), clock, files).withReader();
    }

    private static byte[] missing() {
        throw new InputException("master.missing", "Master's data is missing");
    }
}
