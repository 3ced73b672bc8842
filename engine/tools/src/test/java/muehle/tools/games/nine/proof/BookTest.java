package muehle.tools.games.nine.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muehle.engine.games.nine.network.Network;
import muehle.engine.games.nine.proof.Book;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Turn;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BookTest {
    private static final Network NETWORK = new Network(SmallProof.WEIGHTS, 0);

    @TempDir
    static Path tables;

    private static SmallProof small;
    private static Position start;

    @BeforeAll
    static void solve() {
        small = SmallProof.solve(tables);
        start = Referee.canonical(small.start());
    }

    @Test
    void aReplacedTurnIsNoLongerPlayedButStaysAllowedInEveryLaterBook() throws IOException {
        BookBuilder builder = builder(BookBuilder.EMPTY);
        Map<Turn, Integer> expected = new HashMap<>(builder.turns(start));
        for (int books = 0; books < 2; books++) {
            Turn other = start.turns(Rules.STANDARD).stream()
                    .filter(turn -> !expected.containsKey(turn))
                    .findFirst()
                    .orElseThrow();
            builder.put(start, Map.of(other, Book.ALL_STRATEGIES));
            builder = builder(new Book(builder.toBytes()));
            expected.replaceAll((turn, before) -> 0);
            expected.put(other, Book.ALL_STRATEGIES);
            assertEquals(expected, builder.turns(start));
        }
    }

    @Test
    void everyStrategyHasATurnEvenIfItNeverComesToThePosition() throws IOException {
        List<Turn> turns = start.turns(Rules.STANDARD);
        Map<Turn, Integer> strategies = new LinkedHashMap<>();
        strategies.put(turns.get(1), 0b0000_0100);
        strategies.put(turns.get(0), 0b1000_0001);
        BookBuilder builder = builder(BookBuilder.EMPTY);
        builder.put(start, strategies);
        BookBuilder read = builder(new Book(builder.toBytes()));

        for (int strategy = 0; strategy < Book.STRATEGIES; strategy++) {
            assertEquals(turns.get(strategy == 0 || strategy == 7 ? 0 : 1), read.turnOf(start, strategy));
        }
    }

    @Test
    void aNewBookGoesIntoTheDataAndIsProved(@TempDir Path state) throws IOException {
        small.run("book", state, SmallProof.TO_THE_END, "--study", 5).output();
        byte[] book = Files.readAllBytes(state.resolve("book"));
        small.run("correct", state, SmallProof.TO_THE_END).output();

        assertEquals(
                builder(new Book(book)).size(),
                builder(SmallProof.data(state).book()).size());
        assertTrue(small.run("prove", state, SmallProof.TO_THE_END).output().contains("Proved"));
    }

    @Test
    void aLosingTurnInTheBookIsNoProof(@TempDir Path state) throws IOException {
        Turn losing = start.turns(Rules.STANDARD).stream()
                .filter(turn -> !small.solution().keepingTurns(start).contains(turn))
                .findFirst()
                .orElseThrow();
        BookBuilder builder = builder(BookBuilder.EMPTY);
        builder.put(start, Map.of(losing, Book.ALL_STRATEGIES));
        Files.write(state.resolve("book"), builder.toBytes());

        small.run("correct", state, SmallProof.TO_THE_END).assertRefused(losing + " loses in ");
    }

    private static BookBuilder builder(Book earlier) {
        return new BookBuilder(new Referee(small.solution()), NETWORK, earlier, start);
    }
}
