package muehle.engine.nine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Collectors;
import muehle.engine.game.State;
import muehle.engine.notation.TurnText;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Game;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Turn;
import muehle.engine.search.Dice;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReasonTest {
    private static final Game START = Game.start(Rules.STANDARD);

    @ParameterizedTest
    @CsvSource({
        "'', d2, CROSSING, d2",
        "'', a1, QUIET, a1",
        "a7 b6 d7 d3, g7xb6, CLOSES_MILL, g7",
        "a7 b6 g1 d6, f6, BLOCKS_MILL, f6",
        "a7 b6 g1 d3, a1, DOUBLE_THREAT, a4 d1",
        "a7 b6, d7, THREATENS_MILL, g7"
    })
    void placingHasItsReasons(String before, String turn, Reason reason, String points) {
        assertReason(Setups.after(Setups.START, before), turn, reason, points);
    }

    @ParameterizedTest
    @CsvSource({
        "a7 d7 g4 c3, b2 d2 e5, g4-g7xe5, WINS_GAME, g7",
        "a7 d7 g7 b6 f6, b2 d2 e3 c3, d7-d6xe3, SWINGS_MILL, d7",
        "a7 d7 g7 b6 f4, b2 d2 e3 c3, f4-f6, RUNNING_MILL, d6",
        "a7 d7 g7 c4, b2 d2 e3 a1, d7-d6, OPENS_MILL, d7",
        "d7 b4 e5 f2, a7 d2 e3 g4, b4-a4, SHUTS_IN, a7",
        "a7 d5 e3 f2, c3 d1 b2 g1, a7-a4, GAINS_ROOM, a4"
    })
    void movingHasItsReasons(String white, String black, String turn, Reason reason, String points) {
        assertReason(Setups.moving(white, black), turn, reason, points);
    }

    @Test
    void twoInALineAreNoThreatIfNoStoneCanComeToCloseThem() {
        Game game = NineMensMorris.game(Setups.moving("g4 c5 d3 b4", "a7 d7 d1 e4"));
        assertEquals(0, Reason.BLOCKS_MILL.points(game, TurnText.parse("g4-g7")));
    }

    @Test
    void aMillIsNotOpenedSafelyBesideAFlyingOpponent() {
        Game game = NineMensMorris.game(Setups.moving("a7 d7 g7 c4", "b2 d3 e5"));
        assertEquals(Reason.THREATENS_MILL, Reason.of(game, TurnText.parse("d7-d6")));
    }

    /** A threat is true if, after some reply, the mill can really be closed on each point that is named. */
    @Property(tries = 40, seed = "1")
    void namedThreatsAndStonesAreReal(@ForAll int seed) {
        Dice dice = new Dice(seed);
        for (Game game = START; !game.outcome().isOver() && game.length() < 80; ) {
            Turn turn = game.legalTurns().get(dice.below(game.legalTurns().size()));
            Reason reason = Reason.of(game, turn);
            int points = reason.points(game, turn);
            Game next = game.play(turn);
            if (reason == Reason.SHUTS_IN) {
                assertTrue(next.legalTurns().stream().noneMatch(reply -> Bits.has(points, reply.from())));
            } else if (reason == Reason.OPENS_MILL) {
                assertTrue(next.legalTurns().stream().noneMatch(reply -> Bits.has(points, reply.to())));
            }
            if (List.of(Reason.DOUBLE_THREAT, Reason.THREATENS_MILL, Reason.RUNNING_MILL, Reason.OPENS_MILL)
                    .contains(reason)) {
                assertEquals(points, points & (closable(next) | blockable(next)), () -> reason + " " + next.turns());
            }
            game = next;
        }
    }

    private static int closable(Game game) {
        return game.legalTurns().stream()
                .flatMap(reply -> game.position().after(reply).turns(game.rules()).stream())
                .filter(Turn::isCapture)
                .collect(Collectors.reducing(0, turn -> 1 << turn.to(), (one, other) -> one | other));
    }

    /** The point that an opponent with a single turn is forced to fill. */
    private static int blockable(Game game) {
        return game.legalTurns().size() == 1 ? 1 << game.legalTurns().get(0).to() : 0;
    }

    private static void assertReason(State state, String text, Reason reason, String points) {
        Game game = NineMensMorris.game(state);
        Turn turn = TurnText.parse(text);
        assertEquals(reason, Reason.of(game, turn));
        assertEquals(Setups.points(points), reason.points(game, turn));
    }
}
