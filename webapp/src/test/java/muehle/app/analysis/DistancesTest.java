package muehle.app.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import muehle.app.Rig;
import muehle.engine.full.FullEngine;
import muehle.engine.full.Games;
import muehle.engine.game.Analyser;
import muehle.engine.game.Distance;
import muehle.engine.game.RuleSet;
import muehle.engine.game.State;
import muehle.engine.game.TurnValue;
import muehle.engine.game.Variant;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.games.sowing.SowingState;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Side;
import muehle.engine.search.Limits;
import muehle.harness.Project;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The analysis board's distances, with the shipped engine and tables. */
class DistancesTest {
    private final StudyRig tab = new StudyRig(Rig.open("opponent=human"));

    DistancesTest() {
        tab.rig.engines.minds = out -> FullEngine.lineup(() -> 0, Project::data).protocol(1, out)::accept;
    }

    @ParameterizedTest
    @CsvSource({
        "nine-mens-morris, 24, 3, 3",
        "nine-mens-morris, 24, 4, 3",
        "six-mens-morris, 16, 4, 4",
        "six-mens-morris, 16, 3, 3",
        "three-mens-morris, 9, 3, 3"
    })
    void bestPlayTakesAsManyTurnsAsIsSaid(String game, int points, int white, int black) {
        Random random = new Random(1);
        int longer = 0;
        for (int tries = 0; longer < 3; tries++) {
            assertTrue(tries < 2000, "no win of several turns was found");
            List<String> board = new ArrayList<>(
                    List.of(("W".repeat(white) + "B".repeat(black) + ".".repeat(points - white - black)).split("")));
            Collections.shuffle(board, random);
            State start;
            try {
                start = RuleSet.usual(Games.of(game)).from(String.join("", board) + " w 0 0");
            } catch (InputException bothHaveWon) {
                continue;
            }
            List<TurnValue> values = valuesOf(start);
            Distance said = values.isEmpty() ? null : values.get(0).distance();
            if (said != null) {
                Side winner = values.get(0).win() > 0 ? Side.WHITE : Side.BLACK;
                assertEquals(said.turns(), turnsOf(winner, start, said.toEnd()), start.position());
                longer += said.turns() > 1 ? 1 : 0;
            }
        }
    }

    @Test
    void theQuickestWinComesFirstAndTheBoardShowsItsDistance() {
        List<TurnValue> values = valuesOf(RuleSet.usual(NineMensMorris.VARIANT).from("W...W...B.....W..B...B.. w 0 0"));
        List<String> said = values.stream()
                .map(value -> Rig.say(Verdicts.distance(value)))
                .distinct()
                .toList();
        assertEquals(List.of("wins in 5", "wins in 11", "loses in 3", "loses in 1"), said);
        String[] best = values.get(0).turn().split("-");
        assertEquals("[+5]", tab.tap(best[0]).badges().get(best[1]));
    }

    @Test
    void aCaptureThatEndsTheGameIsCalledALoss() {
        List<TurnValue> values = valuesOf(RuleSet.usual(NineMensMorris.VARIANT).from(StudyRig.THREATENED));
        assertEquals("loses in 1", Rig.say(Verdicts.distance(values.get(values.size() - 1))));
    }

    @ParameterizedTest
    @CsvSource({"nine-mens-morris, W.W....B..W.B...B.....B. w 0 0", "three-mens-morris, W..B.W..B w 1 1"})
    void aCaptureOrAPlacementHasItsDistanceToo(String game, String position) {
        List<TurnValue> values =
                new ArrayList<>(valuesOf(RuleSet.usual(Games.of(game)).from(position)));
        values.removeIf(value -> value.win() == value.loss()
                || (value.turn().contains("-") && !value.turn().contains("x")));
        assertTrue(values.size() > 1);
        for (TurnValue value : values) {
            State after = RuleSet.usual(Games.of(game)).from(position).play(value.turn());
            int turns = value.win() > 0 ? 1 + turnsOf(Side.WHITE, after, true) : turnsOf(Side.BLACK, after, true);
            assertEquals(new Distance(turns, true), value.distance(), value.turn());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"mangala", "toguz-korgool"})
    void aSowingGameIsDecidedWithinTheTurnsThatAreSaid(String id) {
        Random random = new Random(1);
        Variant variant = Games.of(id);
        Analyser analyser = variant.engine(() -> 0, Project::data).analyser();
        int longer = 0;
        for (int games = 0; games < 10; games++) {
            State game = RuleSet.usual(variant).start();
            while (leader(game) == null && !game.result().isOver()) {
                for (TurnValue value : analyser.assess(game, Limits.ofNodes(2000))) {
                    Distance said = value.distance();
                    if (said != null && said.turns() <= 5) {
                        Side winner =
                                value.win() > 0 ? game.toMove() : game.toMove().opponent();
                        assertTrue(forces(winner, game.play(value.turn()), said.turns() - 1), game.position());
                        longer += said.turns() > 1 ? 1 : 0;
                    }
                }
                game = game.play(
                        game.legalTurns().get(random.nextInt(game.legalTurns().size())));
            }
        }
        assertTrue(longer >= 20, "only " + longer);
    }

    /** Who has more than half of the stones, or else has won. */
    private static @Nullable Side leader(State game) {
        SowingState board = (SowingState) game;
        for (Side side : Side.values()) {
            if (2 * board.store(side) > board.game().stones()) {
                return side;
            }
        }
        return game.result().winner();
    }

    private static boolean forces(Side winner, State game, int turns) {
        if (leader(game) != null || game.result().isOver() || turns == 0) {
            return leader(game) == winner;
        }
        Predicate<String> wins = turn -> forces(winner, game.play(turn), turns - 1);
        return game.toMove() == winner
                ? game.legalTurns().stream().anyMatch(wins)
                : game.legalTurns().stream().allMatch(wins);
    }

    private List<TurnValue> valuesOf(State game) {
        tab.study.open(game);
        tab.analysis.setActive(true);
        return tab.answer().analysis.values();
    }

    /** Plays the first turn of each list, up to the end or a capture. */
    private int turnsOf(Side winner, State start, boolean toEnd) {
        int turns = 0;
        State game = start;
        do {
            turns += game.toMove() == winner ? 1 : 0;
            game = game.play(valuesOf(game).get(0).turn());
        } while (!game.result().isOver() && (toEnd || !game.lastTurn().contains("x")));
        assertTrue(!toEnd || game.result().winner() == winner, start.position());
        return turns;
    }
}
