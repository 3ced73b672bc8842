package muehle.engine.full;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import muehle.engine.analysis.AnalysisCommands;
import muehle.engine.game.Analyser;
import muehle.engine.game.Command;
import muehle.engine.game.GameEngine;
import muehle.engine.game.Variant;
import muehle.engine.protocol.Protocol;
import muehle.engine.record.ReadCommand;
import muehle.engine.search.Clock;

/** The engines of some games, with the commands for study. A worker's bundle holds only the games that it names. */
public final class Lineup {
    private final List<GameEngine> engines = new ArrayList<>();
    private final Map<String, Command> commands = new HashMap<>();

    /** The clock and the files are those of {@link Variant#engine}. */
    public Lineup(List<? extends Variant> games, Clock clock, Function<String, byte[]> files) {
        Map<String, Supplier<Analyser>> analysers = new HashMap<>();
        for (Variant game : games) {
            GameEngine engine = game.engine(clock, files);
            engines.add(engine);
            analysers.put(game.id(), engine::analyser);
            commands.putAll(engine.commands());
        }
        commands.putAll(AnalysisCommands.all(analysers));
    }

    /** Adds the command {@code read} for these games. */
    public Lineup withReader() {
        commands.put(
                "read",
                new ReadCommand(engines.stream().map(GameEngine::variant).toList()));
        return this;
    }

    /** The parameters are those of {@link Protocol}. */
    public Protocol protocol(int seed, Consumer<String> out) {
        return new Protocol(seed, out, engines, commands);
    }
}
