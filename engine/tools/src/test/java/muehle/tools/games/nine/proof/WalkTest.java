package muehle.tools.games.nine.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import muehle.engine.notation.PositionText;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;
import muehle.engine.rules.Symmetry;
import muehle.engine.rules.TurnCodes;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares the walk with a plain search through the game's own positions. */
class WalkTest {
    private static final int FEW_STONES = 5;

    @ParameterizedTest
    @CsvSource({
        "........................ w 9 9, 11",
        "WW.BB.W..B.W..B.BW...B.W w 3 3, 1",
        "WW.BB.W..B....B..W...... b 1 2, 1",
        "WW.BB.W..B.......W...... w 1 1, 0"
    })
    void visitsEachReachablePositionOnce(String text, int leastUnplaced) {
        Position start = PositionText.parse(text);
        Set<List<Integer>> visited = new HashSet<>();
        Walk walk = new Walk(FEW_STONES);
        walk.startFrom(start);
        for (Layer layer = walk.layer(); layer != null && layer.unplaced() >= leastUnplaced; layer = walk.layer()) {
            walk.step(
                    List.of((own, other, unplaced, turns) -> {
                        assertTrue(visited.add(List.of(own, other, unplaced)));
                        turns[0] = someTurn(own, other, unplaced, true);
                        turns[1] = someTurn(own, other, unplaced, false);
                        return countAt(own);
                    }),
                    100);
        }
        assertEquals(reachable(start, leastUnplaced), visited);
    }

    private static Set<List<Integer>> reachable(Position start, int leastUnplaced) {
        Set<List<Integer>> seen = new HashSet<>();
        Deque<Position> open = new ArrayDeque<>(firstPositions(start));
        while (!open.isEmpty()) {
            Position next = open.pop();
            List<Integer> key = canonical(next);
            boolean ended = !next.isPlacing() && Integer.bitCount(next.other()) <= FEW_STONES;
            if (!ended && key.get(2) >= leastUnplaced && seen.add(key)) {
                boolean white = next.side() == Side.WHITE;
                Position position = new Position(
                        key.get(white ? 0 : 1),
                        key.get(white ? 1 : 0),
                        next.side(),
                        next.whiteInHand(),
                        next.blackInHand(),
                        0);
                for (int i = 0; i < countAt(key.get(0)); i++) {
                    int turn = someTurn(key.get(0), key.get(1), key.get(2), i == 0);
                    open.addAll(successors(position.after(TurnCodes.decode(turn))));
                }
            }
        }
        return seen;
    }

    /** Any fixed choice will do. */
    private static int someTurn(int own, int other, int unplaced, boolean last) {
        int[] turns = new int[TurnCodes.MAX_TURNS];
        int count = TurnCodes.generate(own, other, (unplaced + 1) / 2, true, turns, 0);
        return turns[last ? count - 1 : 0];
    }

    private static int countAt(int own) {
        return own % 7 == 0 ? 2 : 1;
    }

    /** Where we first move, with either colour. */
    static List<Position> firstPositions(Position start) {
        List<Position> positions = new ArrayList<>(successors(start));
        positions.add(start);
        return positions;
    }

    static List<Position> successors(Position position) {
        return position.turns(Rules.STANDARD).stream().map(position::after).toList();
    }

    static List<Integer> canonical(Position position) {
        int symmetry = Symmetry.toCanonical(position.own(), position.other());
        return List.of(
                Symmetry.apply(symmetry, position.own()),
                Symmetry.apply(symmetry, position.other()),
                position.unplaced());
    }
}
