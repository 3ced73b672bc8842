package muehle.engine.full;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import muehle.engine.nine.NineEngine;
import muehle.engine.protocol.Protocol;
import muehle.engine.record.ReadCommand;

/** The protocol with the command {@code read} for every game, and with no search and no data. */
public final class ReaderEngine {
    private ReaderEngine() {}

    public static Protocol create(Consumer<String> out) {
        return new Protocol(0, out, List.of(NineEngine.withoutLevels()), Map.of("read", new ReadCommand()));
    }
}
