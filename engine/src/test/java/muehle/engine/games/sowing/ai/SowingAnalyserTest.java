package muehle.engine.games.sowing.ai;

import static muehle.engine.game.TurnValue.CERTAIN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import muehle.engine.game.Analyser;
import muehle.engine.game.Distance;
import muehle.engine.game.TurnValue;
import muehle.engine.games.sowing.Positions;
import muehle.engine.games.sowing.SowingState;
import muehle.engine.games.sowing.SowingVariant;
import muehle.engine.games.sowing.mangala.Mangala;
import muehle.engine.games.sowing.toguz.ToguzKorgool;
import muehle.engine.rules.Side;
import muehle.engine.search.Limits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SowingAnalyserTest {
    private final Map<String, Integer> known = new HashMap<>();

    @ParameterizedTest
    @MethodSource("muehle.engine.games.sowing.ai.Engines#games")
    void whatIsProvenAgreesWithPlainMinimax(SowingVariant game) {
        Analyser analyser = Engines.of(game).analyser();
        Set<Integer> proofs = new TreeSet<>();
        int estimates = 0;
        for (SowingState state : Engines.randomStages(game, 100)) {
            boolean cannotRepeat = game instanceof Mangala || state.tuzOf(Side.WHITE) + state.tuzOf(Side.BLACK) > 0;
            if (cannotRepeat && state.inPlay() <= 54 / game.pitsPerRow()) {
                for (TurnValue value : analyser.assess(state, Limits.ofNodes(state.length() % 2 == 0 ? 40 : 4000))) {
                    int truth = result(state.play(value.turn()), state.toMove());
                    if (value.proven()) {
                        assertEquals(
                                List.of(truth > 0 ? CERTAIN : 0, truth < 0 ? CERTAIN : 0),
                                List.of(value.win(), value.loss()),
                                state::position);
                        proofs.add(truth);
                    } else {
                        estimates++;
                    }
                }
            }
        }
        assertEquals(Set.of(-1, 0, 1), proofs);
        assertTrue(estimates > 0);
    }

    @Test
    void theBookProvesEveryFirstTurnOfMangala() {
        List<TurnValue> values =
                Engines.of(Mangala.VARIANT).analyser().assess(Mangala.VARIANT.start(), Limits.ofNodes(500));
        assertEquals("5", values.get(0).turn());
        assertEquals(
                List.of(0, CERTAIN, CERTAIN, CERTAIN, CERTAIN, CERTAIN),
                values.stream().map(TurnValue::loss).toList());
        assertTrue(values.stream().allMatch(value -> value.proven() && value.win() == 0));
    }

    @Test
    void theStartOfToguzHasAnEstimateForEveryTurnBestFirst() {
        SowingVariant game = ToguzKorgool.VARIANT;
        List<TurnValue> values = Engines.of(game).analyser().assess(game.start(), Limits.ofNodes(5000));
        assertEquals(9, values.stream().map(TurnValue::turn).distinct().count());
        int last = CERTAIN - 1;
        for (TurnValue value : values) {
            assertFalse(value.proven());
            assertTrue(value.win() <= last && value.loss() < CERTAIN && value.win() + value.loss() <= CERTAIN);
            last = value.win();
        }
    }

    @Test
    void aThirdOccurrenceIsSeenComing() {
        SowingState state = Positions.at("1,0,0,0,0,0,0,0,0/81 1,0,0,0,0,0,0,0,0/79 w");
        while (state.length() < 35) {
            state = state.play(Collections.max(state.legalTurns()));
        }
        List<TurnValue> values = Engines.of(ToguzKorgool.VARIANT).analyser().assess(state, Limits.ofDepth(1));
        assertEquals(
                new TurnValue(List.of("9"), 0, CERTAIN, true, new Distance(1, true)),
                values.stream()
                        .filter(value -> value.turn().equals("9"))
                        .findFirst()
                        .orElseThrow());
    }

    /** 1, 0 or -1 for the side, with perfect play. */
    private int result(SowingState state, Side side) {
        if (state.result().isOver()) {
            return Integer.signum(state.store(side) - state.store(side.opponent()));
        }
        Integer best = known.get(state.position());
        if (best == null) {
            best = -1;
            for (String turn : state.legalTurns()) {
                best = best == 1 ? 1 : Math.max(best, result(state.play(turn), state.toMove()));
            }
            known.put(state.position(), best);
        }
        return state.toMove() == side ? best : -best;
    }
}
