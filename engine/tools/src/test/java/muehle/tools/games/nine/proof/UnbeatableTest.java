package muehle.tools.games.nine.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import muehle.engine.games.nine.Unbeatable;
import muehle.engine.games.nine.proof.ProofData;
import muehle.engine.games.nine.proof.Repertoire;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;
import muehle.engine.search.Adviser;
import muehle.engine.search.Dice;
import muehle.engine.search.Limits;
import muehle.engine.search.Player;
import muehle.tools.games.nine.solution.SmallEnding;
import muehle.tools.games.nine.solution.Value;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The player, with data that lists the losses of three stones against three. */
class UnbeatableTest {
    /** It ignores the turns that it is offered. */
    private static final Adviser LAST_TURN = (offered, game, limits, progress) ->
            game.legalTurns().get(game.legalTurns().size() - 1);

    private static SmallProof small;
    private static ProofData data;

    @BeforeAll
    static void correct(@TempDir Path tables, @TempDir Path state) throws IOException {
        small = SmallProof.solve(tables);
        small.run("correct", state, 3).output();
        data = SmallProof.data(state);
    }

    @Test
    void againstFewStonesExactlyTheTurnsThatDoNotLoseAreAllowed() {
        Repertoire repertoire = new Repertoire(data);
        SmallEnding.positions().limit(100).forEach(position -> {
            for (Turn turn : position.turns(Rules.STANDARD)) {
                assertEquals(!loses(position, turn), repertoire.allows(position, turn));
            }
        });
    }

    @Test
    void adviceIsFollowedOnlyIfItIsSafe() {
        Unbeatable player = player(1);
        Set<Boolean> safeAdvice = new HashSet<>();
        SmallEnding.positions()
                .filter(position -> small.solution().value(position) != Value.LOSS)
                .limit(100)
                .forEach(position -> {
                    Game game = Game.from(Rules.STANDARD, position);
                    Turn advice = choose(LAST_TURN, game);
                    Turn turn = player.chooseSafely(game, Limits.LEVEL_DEFAULT, report -> {});
                    assertFalse(loses(position, turn));
                    assertEquals(!loses(position, advice), turn.equals(advice));
                    safeAdvice.add(turn.equals(advice));
                });
        assertEquals(Set.of(true, false), safeAdvice);
    }

    @Test
    void theGuaranteeSurvivesUndoAndReloadUnderBothLimits() {
        for (Side side : Side.values()) {
            for (int limit : new int[] {50, 100}) {
                Game game = play(new Rules(true, limit), side, 24, limit);
                Unbeatable reloaded = player(7);
                for (int turns = game.length(); turns >= 0; turns--) {
                    assertTrue(reloaded.guarantees(game.upTo(turns), side));
                }
                assertFalse(reloaded.guarantees(game, side.opponent()));
            }
        }
    }

    @Test
    void afterATurnThatItWouldNotPlayTheAdviserPlays() {
        Game game = play(Rules.STANDARD, Side.WHITE, 4, 1);
        List<Turn> own = new Repertoire(data).choices(game.position()).get(0).turns();
        for (Turn turn : game.legalTurns()) {
            Game next = game.play(turn);
            next = next.play(next.legalTurns().get(0));
            assertEquals(own.contains(turn), player(1).guarantees(next, Side.WHITE));
            assertTrue(own.contains(turn) || choose(LAST_TURN, next).equals(choose(player(1), next)));
        }
    }

    @Test
    void thereIsNoGuaranteeWithoutFlyingOrFromASetUpPosition() {
        for (Game game : List.of(Game.start(new Rules(false, 50)), Game.from(Rules.STANDARD, small.start()))) {
            assertFalse(player(1).guarantees(game, Side.WHITE));
            assertEquals(choose(LAST_TURN, game), choose(player(1), game));
        }
    }

    @Test
    void gamesVaryWithTheSeedAlone() {
        Set<Turn> firstTurns = new HashSet<>();
        for (int seed = 0; seed < 30; seed++) {
            firstTurns.add(choose(player(seed), Game.start(Rules.STANDARD)));
        }
        assertNotEquals(1, firstTurns.size());
        assertEquals(
                play(Rules.STANDARD, Side.WHITE, 18, 5).turns(),
                play(Rules.STANDARD, Side.WHITE, 18, 5).turns());
    }

    @Test
    void reportsTheTurnThatItPlays() {
        List<Turn> reported = new ArrayList<>();
        Turn turn = player(1)
                .choose(Game.start(Rules.STANDARD), Limits.ofNodes(1), report -> reported.addAll(report.line()));
        assertEquals(List.of(turn), reported);
    }

    /** A game against random turns. */
    private static Game play(Rules rules, Side side, int turns, int seed) {
        Unbeatable player = player(seed);
        Dice dice = new Dice(seed);
        Game game = Game.start(rules);
        while (game.length() < turns && !game.outcome().isOver()) {
            List<Turn> legal = game.legalTurns();
            game = game.play(
                    game.position().side() == side ? choose(player, game) : legal.get(dice.below(legal.size())));
        }
        return game;
    }

    private static boolean loses(Position position, Turn turn) {
        return small.solution().valueOf(position, turn) == Value.LOSS;
    }

    private static Unbeatable player(int seed) {
        return new Unbeatable(data, LAST_TURN, new Dice(seed));
    }

    private static Turn choose(Player player, Game game) {
        return player.choose(game, Limits.LEVEL_DEFAULT, report -> {});
    }
}
