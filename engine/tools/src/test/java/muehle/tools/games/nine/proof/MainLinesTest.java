package muehle.tools.games.nine.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muehle.engine.games.nine.network.Network;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Turn;
import muehle.tools.games.nine.solution.SmallEnding;
import muehle.tools.games.nine.solution.Solution;
import muehle.tools.games.nine.solution.Value;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainLinesTest {
    private static final int DEPTH = 2;
    private static final LikelyReplies OPPONENT = new LikelyReplies();

    @TempDir
    static Path tables;

    private static SmallProof small;
    private static Position start;
    private static Map<Position, List<Turn>> lines;

    @BeforeAll
    static void study() {
        small = SmallProof.solve(tables);
        start = SmallEnding.positions()
                .map(Referee::canonical)
                .filter(position -> small.solution().value(position) == Value.DRAW)
                .filter(MainLinesTest::hasATrapAndAnIdleTurn)
                .findFirst()
                .orElseThrow();
        lines = linesWith(2, MainLinesTest::isUndecided);
    }

    @Test
    void eachTurnKeepsTheValueAndInAWinBringsTheCaptureNearer() {
        Solution solution = small.solution();
        lines.forEach((position, turns) -> {
            Turn turn = turns.get(0);
            assertEquals(solution.value(position), solution.valueOf(position, turn));
            if (solution.value(position) == Value.WIN && !turn.isCapture()) {
                assertEquals(solution.distance(position) - 1, solution.distance(position.after(turn)));
            }
        });
    }

    @Test
    void theyLeadAShortSightedOpponentFromTheDrawIntoALoss() {
        assertTrue(isTrap(start, lines.get(start).get(0)));
    }

    @Test
    void theyAreTheSameOnAnyNumberOfThreads() {
        assertEquals(lines, linesWith(1, MainLinesTest::isUndecided));
    }

    @Test
    void theyEndWhereTheScopeEnds() {
        assertTrue(lines.size() > 1);
        assertEquals(Set.of(start), linesWith(1, start::equals).keySet());
    }

    private static boolean isUndecided(Position position) {
        return position.stonesLeft(position.side()) > SmallProof.TO_THE_END;
    }

    private static boolean hasATrapAndAnIdleTurn(Position position) {
        return position.turns(Rules.STANDARD).stream()
                        .filter(turn -> small.solution().valueOf(position, turn) == Value.DRAW)
                        .map(turn -> isTrap(position, turn))
                        .distinct()
                        .count()
                == 2;
    }

    private static boolean isTrap(Position position, Turn turn) {
        return OPPONENT.chances(position.after(turn), DEPTH).keySet().stream()
                .anyMatch(reply -> small.solution().value(reply) == Value.WIN);
    }

    private static Map<Position, List<Turn>> linesWith(int threads, Predicate<Position> scope) {
        Referee referee = new Referee(small.solution());
        Network network = new Network(SmallProof.WEIGHTS, 0);
        MainLines study = new MainLines(
                Stream.generate(() -> new LineEvaluator(referee, network, DEPTH))
                        .limit(threads)
                        .toList(),
                start,
                scope,
                position -> Map.of());
        study.study(200);
        return study.turns();
    }
}
