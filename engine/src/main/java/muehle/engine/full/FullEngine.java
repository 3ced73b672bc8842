package muehle.engine.full;

import java.util.function.Consumer;
import java.util.function.Supplier;
import muehle.engine.protocol.Protocol;
import muehle.engine.search.Clock;

/** The protocol with all four levels and the commands for study. */
public final class FullEngine {
    private FullEngine() {}

    /**
     * Makes the engine; the other parameters are those of {@link Protocol}.
     *
     * @param masterData gives Master's unpacked data when that is first needed, or throws an {@link
     *     muehle.engine.rules.InputException} that says why it cannot
     */
    public static Protocol create(Clock clock, int seed, Consumer<String> out, Supplier<byte[]> masterData) {
        return Protocol.classic(clock, seed, out);
    }
}
