package muehle.tools.sowing;

import java.util.stream.Stream;
import muehle.engine.sowing.Mangala;
import muehle.engine.sowing.SowingGame;
import muehle.engine.sowing.ToguzKorgool;
import picocli.CommandLine.Option;

/** The choice between the two games. */
final class GameOption {
    @Option(names = "--game", required = true, paramLabel = "ID", description = "mangala or toguz-korgool.")
    String id = "";

    SowingGame game() {
        return Stream.of(Mangala.VARIANT, ToguzKorgool.VARIANT)
                .filter(game -> game.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("--game is mangala or toguz-korgool, not " + id));
    }
}
