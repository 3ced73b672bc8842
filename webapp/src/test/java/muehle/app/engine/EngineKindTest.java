package muehle.app.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import muehle.app.port.Engines;
import muehle.engine.full.Games;
import muehle.engine.game.RuleSet;
import muehle.engine.game.Variant;
import muehle.engine.games.morris.MorrisVariant;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.games.sowing.mangala.Mangala;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The page loads just the worker and the data that a game names for a level. */
class EngineKindTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nine-mens-morris | hard       | classic       | ''
            nine-mens-morris | master     | full          | data/master.bin.gz
            nine-mens-morris | unbeatable | full          | data/master.bin.gz data/unbeatable.bin.gz
            morabaraba       | master     | regional      | ''
            six-mens-morris  | master     | regional      | data/six-sliding.bin.gz
            mangala          | easy       | sowing-levels | ''
            mangala          | unbeatable | full          | data/sowing.bin.gz data/unbeatable-mangala.bin.gz
            toguz-korgool    | unbeatable | full          | data/sowing.bin.gz
            """)
    void aLevelHasItsWorkerAndData(String game, String level, String bundle, String data) {
        Engines.Kind kind = Engines.Kind.of(RuleSet.usual(Games.of(game)), level);
        assertEquals(bundle, kind.bundle());
        assertEquals(data, String.join(" ", kind.data()));
    }

    @Test
    void theProofHoldsFromTheEmptyBoardWithFlyingAndTheUsualProtection() {
        Variant nine = NineMensMorris.VARIANT;
        RuleSet usual = RuleSet.usual(nine);
        assertTrue(nine.proofHolds(usual.with(MorrisVariant.DRAW, "100").start().play("d2")));
        assertFalse(nine.proofHolds(usual.with(MorrisVariant.FLYING, "off").start()));
        assertFalse(nine.proofHolds(usual.with(MorrisVariant.PROTECT, "never").start()));
        assertFalse(nine.proofHolds(usual.start().play("d2").withoutHistory()));
        assertTrue(Mangala.VARIANT.proofHolds(Mangala.VARIANT.start().play("1")));
        assertFalse(Mangala.VARIANT.proofHolds(Mangala.VARIANT.start().play("1").withoutHistory()));
    }
}
