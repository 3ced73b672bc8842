package muehle.tools.games.nine.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import muehle.engine.games.nine.proof.Book;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;
import org.junit.jupiter.api.Test;

/** Small games in which every turn draws, and all strategies would like to play the first legal one. */
class VarietyTest {
    private static final int ANY = 24;

    /** We have a choice of so many turns, by our stones in hand, and the opponent of so many quiet replies. */
    private record FirstTurns(IntUnaryOperator choices, int replies) implements Variety.Favourites {
        @Override
        public Turn first(Position position, int strategy) {
            return all(position).get(0);
        }

        @Override
        public List<Turn> all(Position position) {
            return position.turns(Rules.STANDARD).stream()
                    .limit(choices.applyAsInt(position.inHand(position.side())))
                    .toList();
        }

        @Override
        public List<Position> replies(Position position) {
            return position.turns(Rules.STANDARD).stream()
                    .filter(turn -> !turn.isCapture())
                    .map(turn -> Referee.canonical(position.after(turn)))
                    .distinct()
                    .limit(replies)
                    .toList();
        }
    }

    @Test
    void theStrategiesPartAsLateAsTheyCan() {
        Position start = emptyBoard(3);
        Strategies strategies = new Strategies(start, new FirstTurns(inHand -> ANY, 3));

        assertEquals(
                List.of(Book.ALL_STRATEGIES),
                List.copyOf(strategies.turns.get(start).values()));
        assertEquals(Variety.MOST_ALIKE, strategies.mostAlike());
    }

    @Test
    void theyPartEarlyWhereTheRestOfALineIsForced() {
        Position start = emptyBoard(6);
        Strategies strategies = new Strategies(start, new FirstTurns(inHand -> inHand == 6 ? ANY : 1, 1));

        assertEquals(
                List.of(0b0000_0011, 0b0000_1100, 0b0011_0000, 0b1100_0000),
                List.copyOf(strategies.turns.get(start).values()));
    }

    @Test
    void noOpponentBringsThemTogetherAgainByATransposition() {
        Strategies strategies = new Strategies(emptyBoard(3), new FirstTurns(inHand -> inHand > 1 ? ANY : 1, ANY));

        assertEquals(Variety.MOST_ALIKE, strategies.mostAlike());
    }

    @Test
    void withoutAnyChoiceAllPlayTheSameGame() {
        Strategies strategies = new Strategies(emptyBoard(3), new FirstTurns(inHand -> 1, 3));

        assertEquals(Book.STRATEGIES, strategies.mostAlike());
        assertTrue(strategies.turns.values().stream().allMatch(turns -> turns.size() == 1));
    }

    private static Position emptyBoard(int inHand) {
        return new Position(0, 0, Side.WHITE, inHand, inHand, 0);
    }

    private record Strategies(Position start, FirstTurns game, Map<Position, Map<Turn, Integer>> turns) {
        Strategies(Position start, FirstTurns game) {
            this(start, game, new Variety(game).strategies(List.of(start)));
        }

        int mostAlike() {
            return Collections.max(arrivals(start, Book.ALL_STRATEGIES).values());
        }

        /** For each end of placing, how many of these strategies an opponent who aims at it can lead there. */
        private Map<Position, Integer> arrivals(Position position, int strategies) {
            if (!position.isPlacing()) {
                return Map.of(position, Integer.bitCount(strategies));
            }
            Map<Position, Integer> sum = new HashMap<>();
            turns.get(position).forEach((turn, players) -> {
                Map<Position, Integer> best = new HashMap<>();
                if ((players & strategies) != 0) {
                    for (Position next : game.replies(Referee.canonical(position.after(turn)))) {
                        arrivals(next, players & strategies).forEach((end, count) -> best.merge(end, count, Math::max));
                    }
                }
                best.forEach((end, count) -> sum.merge(end, count, Integer::sum));
            });
            return sum;
        }
    }
}
