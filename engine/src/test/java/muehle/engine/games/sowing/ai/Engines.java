package muehle.engine.games.sowing.ai;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import muehle.engine.games.sowing.SowingState;
import muehle.engine.games.sowing.SowingVariant;
import muehle.engine.games.sowing.mangala.Mangala;
import muehle.engine.games.sowing.toguz.ToguzKorgool;
import muehle.engine.search.Dice;

/** The shipped engines on a clock that stands still, and games for them. */
final class Engines {
    private Engines() {}

    static List<SowingVariant> games() {
        return List.of(Mangala.VARIANT, ToguzKorgool.VARIANT);
    }

    static SowingEngine of(SowingVariant game) {
        return new SowingEngine(game, () -> 0, Engines::data);
    }

    static byte[] data() {
        return data(SowingVariant.DATA_FILE);
    }

    static byte[] data(String name) {
        try (InputStream in = new GZIPInputStream(Engines.class.getResourceAsStream("/" + name))) {
            return in.readAllBytes();
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    /** Every unfinished stage of so many random games. */
    static List<SowingState> randomStages(SowingVariant game, int games) {
        Dice dice = new Dice(1);
        List<SowingState> stages = new ArrayList<>();
        for (int i = 0; i < games; i++) {
            for (SowingState state = game.start(); !state.result().isOver(); ) {
                stages.add(state);
                state = state.play(
                        state.legalTurns().get(dice.below(state.legalTurns().size())));
            }
        }
        return stages;
    }
}
