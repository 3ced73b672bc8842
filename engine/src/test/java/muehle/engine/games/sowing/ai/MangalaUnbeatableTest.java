package muehle.engine.games.sowing.ai;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import muehle.engine.full.FullEngine;
import muehle.engine.game.Searcher;
import muehle.engine.game.State;
import muehle.engine.games.sowing.SowingState;
import muehle.engine.games.sowing.mangala.Mangala;
import muehle.engine.games.sowing.proof.Corrections;
import muehle.engine.games.sowing.proof.Repertoire;
import muehle.engine.protocol.Protocol;
import muehle.engine.rules.Side;
import muehle.engine.search.Dice;
import muehle.engine.search.Limits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MangalaUnbeatableTest {
    private static final Searcher FIRST_PIT =
            (state, limits, progress) -> state.legalTurns().get(0);

    private final short[] weights = SowingData.read(Engines.data()).weights(Mangala.VARIANT);
    private final Repertoire repertoire = new Repertoire(
            Mangala.VARIANT.moveGenerator(), weights, new Corrections(Engines.data(Mangala.PROOF_FILE), weights));

    @ParameterizedTest
    @EnumSource
    void withAPoorAdviserItHoldsAFixedPerfectOpponentInDifferentGames(Side side) {
        Set<List<String>> games = new HashSet<>();
        for (int seed = 0; seed < 12; seed++) {
            State game = play(side, unbeatable(seed), unbeatable(-1));
            assertTrue(game.result().isDraw(), game.turns()::toString);
            games.add(game.turns());
        }
        assertTrue(games.size() >= 4, games::toString);
    }

    @ParameterizedTest
    @EnumSource
    void itNeverLosesWhereverItsOpponentGoesWrong(Side side) {
        Dice dice = new Dice(1);
        for (int seed = 0; seed < 30; seed++) {
            Searcher sound = unbeatable(seed + 1);
            int soundTurns = seed;
            Searcher slipping = (state, limits, progress) -> state.length() < soundTurns
                    ? sound.choose(state, limits, progress)
                    : state.legalTurns().get(dice.below(state.legalTurns().size()));
            State game = play(side, unbeatable(seed), slipping);
            assertNotEquals(side.opponent(), game.result().winner(), game.turns()::toString);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mangala          | position startpos                                      | 0
            mangala          | position startpos moves 1                              | 0
            mangala          | position startpos moves 1 1                            | 1
            mangala          | position board 1,0,0,0,0,3/20 3,1,0,0,0,0/20 w         | 1
            toguz-korgool    | position startpos                                      | 1
            morabaraba       | position startpos                                      | 1
            nine-mens-morris | position startpos                                      | 0
            nine-mens-morris | position board WW.......W....WBB....B.. w 0 0          | 1
            nine-mens-morris | position startpos moves a7 d6 g1 f4 a1 d2              | 1
            nine-mens-morris | setoption name Flying value false                      | 1
            nine-mens-morris | setoption name Protect value always                    | 1
            """)
    void theProtocolSaysWhereMasterStandsIn(String game, String line, int notices) {
        List<String> answers = new ArrayList<>();
        Protocol engine = FullEngine.lineup(() -> 0, Engines::data).protocol(1, answers::add);
        List.of("setoption name Game value " + game, "setoption name Level value unbeatable", line, "go depth 1")
                .forEach(engine::accept);
        assertTrue(answers.stream().noneMatch(answer -> answer.startsWith("error")), answers::toString);
        assertTrue(answers.get(answers.size() - 1).startsWith("bestmove "));
        answers.removeIf(
                answer -> !answer.equals("info string Unbeatable's proof does not hold here, so Master plays"));
        assertEquals(notices, answers.size());
    }

    @Test
    void itAdmitsAnEndgameThatAnotherPlayerHasLostForIt() {
        State game = Mangala.VARIANT.start();
        Searcher sound = unbeatable(1);
        AtomicInteger admitted = new AtomicInteger();
        Searcher honest = new MangalaUnbeatable(repertoire, FIRST_PIT, new Dice(1), admitted::incrementAndGet);
        while (!game.result().isOver()) {
            boolean careless = game.toMove() == Side.WHITE && ((SowingState) game).inPlay() <= 20;
            if (careless) {
                honest.choose(game, Limits.ofDepth(1), info -> {});
            }
            game = game.play((careless ? FIRST_PIT : sound).choose(game, Limits.ofDepth(1), info -> {}));
        }
        assertEquals(Side.BLACK, game.result().winner());
        assertNotEquals(0, admitted.get());
    }

    private Searcher unbeatable(int seed) {
        return new MangalaUnbeatable(repertoire, FIRST_PIT, new Dice(seed), () -> fail("Master stands in"));
    }

    private static State play(Side side, Searcher own, Searcher other) {
        State game = Mangala.VARIANT.start();
        while (!game.result().isOver()) {
            game = game.play((game.toMove() == side ? own : other).choose(game, Limits.ofDepth(1), info -> {}));
        }
        return game;
    }
}
