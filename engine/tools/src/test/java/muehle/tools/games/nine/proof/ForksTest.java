package muehle.tools.games.nine.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import muehle.engine.games.nine.proof.Book;
import muehle.engine.rules.Position;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForksTest {
    @ParameterizedTest
    @CsvSource({
        "7, abcde, aaaaaaaa",
        "6, abcde, aabbccdd",
        "5, abcde, abababab",
        "4, abcde, aaaaaaaa",
        "6, ab, aabbaabb",
        "5, a, aaaaaaaa"
    })
    void theStrategiesShareOutTheBestTurnsThatThereAre(int inHand, String choices, String taken) {
        Position position = Referee.position(0, 0, 2 * inHand);

        assertEquals(
                List.of(taken.split("")),
                IntStream.range(0, Book.STRATEGIES)
                        .mapToObj(strategy -> Forks.branch(position, List.of(choices.split("")), strategy))
                        .toList());
    }
}
