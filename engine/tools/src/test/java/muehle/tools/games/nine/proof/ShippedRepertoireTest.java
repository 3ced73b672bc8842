package muehle.tools.games.nine.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import muehle.engine.games.nine.Unbeatable;
import muehle.engine.games.nine.proof.Book;
import muehle.engine.games.nine.proof.ProofData;
import muehle.engine.games.nine.proof.Repertoire;
import muehle.engine.notation.TurnText;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;
import muehle.engine.search.Dice;
import muehle.engine.search.Limits;
import muehle.tools.support.DataFiles;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the shipped data promises besides the proof. */
class ShippedRepertoireTest {
    private static final int GAMES = 100;

    private static ProofData data;

    @BeforeAll
    static void read() throws IOException {
        data = ProofData.read(DataFiles.readGzip(new ProofOptions().data()), SmallProof.WEIGHTS);
    }

    /** Each line of the file is the colour that Unbeatable had in release 1.0.0, and the game's turns. */
    @Test
    void gamesOfTheFirstReleaseKeepTheirGuarantee() throws IOException {
        List<String> lines = Files.readAllLines(Path.of("src/test/resources/unbeatable-1.0.0.txt"));
        assertEquals(40, lines.size());
        for (String line : lines) {
            List<String> words = List.of(line.split(" "));
            Game game = Game.start(Rules.STANDARD);
            for (String turn : words.subList(1, words.size())) {
                game = game.play(TurnText.parse(turn));
            }
            assertTrue(player(0).guarantees(game, Side.valueOf(words.get(0))), line);
        }
    }

    /** Each opponent is one of the book's own strategies, and so sound. */
    @ParameterizedTest
    @EnumSource(Side.class)
    void noPositionAtTheEndOfPlacingComesUpInMoreThanAQuarterOfTheGames(Side side) {
        EndsOfPlacing ends = new EndsOfPlacing(new Repertoire(data));
        for (int strategy = 0; strategy < Book.STRATEGIES; strategy++) {
            int opponent = strategy;
            int alike = ends.mostAlike(side, game -> ends.turn(game.position(), opponent));
            assertTrue(alike <= Book.STRATEGIES / 4, alike + " against strategy " + opponent);
        }
    }

    @Test
    void theSearchForALineCountsTheStrategiesThatPlayTheSameGame() {
        EndsOfPlacing ends = new EndsOfPlacing(new Repertoire(data));
        // The first legal turn soon loses, and in a won position all strategies agree.
        for (Function<Position, Turn> opponent : List.<Function<Position, Turn>>of(
                position -> ends.turn(position, 0),
                position -> position.turns(Rules.STANDARD).get(0))) {
            List<List<Turn>> games = IntStream.range(0, Book.STRATEGIES)
                    .mapToObj(strategy -> ends.play(Side.WHITE, strategy, game -> opponent.apply(game.position()))
                            .turns())
                    .toList();
            assertEquals(
                    games.stream()
                            .mapToInt(game -> Collections.frequency(games, game))
                            .max()
                            .orElseThrow(),
                    ends.mostInOneLine(
                            Position.START,
                            Book.ALL_STRATEGIES,
                            position -> Set.of(position.after(opponent.apply(position))),
                            0));
        }
    }

    @ParameterizedTest
    @EnumSource(Side.class)
    void thePlayerFollowsEveryStrategyAndMixesNone(Side side) {
        EndsOfPlacing ends = new EndsOfPlacing(new Repertoire(data));
        // It answers symmetric positions alike, since the player picks any of its symmetric turns.
        Function<Game, Turn> opponent = game -> {
            Position canonical = Referee.canonical(game.position());
            Position wanted = Referee.canonical(canonical.after(ends.turn(canonical, 0)));
            return game.legalTurns().stream()
                    .filter(turn ->
                            Referee.canonical(game.position().after(turn)).equals(wanted))
                    .findFirst()
                    .orElseThrow();
        };
        Set<Position> expected = new HashSet<>();
        for (int strategy = 0; strategy < Book.STRATEGIES; strategy++) {
            expected.add(Referee.canonical(ends.play(side, strategy, opponent).position()));
        }
        Unbeatable player = player(1);
        Set<Position> reached = new HashSet<>();
        for (int i = 0; i < GAMES; i++) {
            Game game = Game.start(Rules.STANDARD);
            while (game.position().isPlacing()) {
                game = game.play(
                        game.position().side() == side
                                ? player.choose(game, Limits.LEVEL_DEFAULT, report -> {})
                                : opponent.apply(game));
            }
            reached.add(Referee.canonical(game.position()));
        }
        assertEquals(expected, reached);
    }

    private static Unbeatable player(int seed) {
        return new Unbeatable(data, (offered, game, limits, progress) -> offered.get(0), new Dice(seed));
    }
}
