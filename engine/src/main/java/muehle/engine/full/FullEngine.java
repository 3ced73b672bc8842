package muehle.engine.full;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import muehle.engine.analysis.AnalysisCommands;
import muehle.engine.computer.GameEngine;
import muehle.engine.master.Analyst;
import muehle.engine.master.Knowledge;
import muehle.engine.master.Master;
import muehle.engine.nine.NineAnalyser;
import muehle.engine.nine.NineEngine;
import muehle.engine.nine.NineMensMorris;
import muehle.engine.protocol.Command;
import muehle.engine.protocol.Protocol;
import muehle.engine.record.ReadCommand;
import muehle.engine.search.Clock;
import org.jspecify.annotations.Nullable;

/** The protocol with all four levels and the commands for study. */
public final class FullEngine {
    private final Supplier<byte[]> masterData;
    private @Nullable Knowledge knowledge;

    private FullEngine(Supplier<byte[]> masterData) {
        this.masterData = masterData;
    }

    /**
     * Makes the engine; the other parameters are those of {@link Protocol}.
     *
     * @param masterData gives Master's unpacked data when that is first needed, or throws an {@link
     *     muehle.engine.rules.InputException} that says why it cannot
     */
    public static Protocol create(Clock clock, int seed, Consumer<String> out, Supplier<byte[]> masterData) {
        FullEngine engine = new FullEngine(masterData);
        Map<String, Command> commands = new HashMap<>(AnalysisCommands.all(
                Map.of(NineMensMorris.VARIANT.id(), () -> new NineAnalyser(new Analyst(engine.knowledge(), clock)))));
        commands.put("read", new ReadCommand());
        GameEngine nine = NineEngine.withMaster(clock, dice -> new Master(engine.knowledge(), clock, dice));
        return new Protocol(seed, out, List.of(nine), commands);
    }

    private Knowledge knowledge() {
        if (knowledge == null) {
            knowledge = Knowledge.read(masterData.get());
        }
        return knowledge;
    }
}
