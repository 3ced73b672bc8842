package muehle.tools.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import muehle.tools.Run;
import muehle.tools.arena.Start.Opening;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchTest {
    @TempDir
    Path folder;

    private static Run match(Path pgn, int games, int seed) {
        return Run.of("match", "easy", "random", "--from", "random", "--games", games, "--seed", seed, "--pgn", pgn);
    }

    @Test
    void scoresForTheFirstPlayerWithEitherColourOnAnyNumberOfThreads() {
        String alone = Run.of("match", "medium", "random", "--games", 4).output();
        assertTrue(alone.contains("won 4, drawn 0, lost 0"), alone);
        assertEquals(
                Run.of("match", "easy", "easy", "--games", 20).output(),
                Run.of("match", "easy", "easy", "--games", 20, "--threads", 3).output());
    }

    @Test
    void aRegionalGameIsPlayedAndRecordedUnderItsOwnRules() throws IOException {
        Path pgn = folder.resolve("games.pgn");
        Run.of("match", "medium", "random", "--variant", "lasker-morris", "--games", 2, "--pgn", pgn)
                .output();
        assertTrue(Files.readString(pgn).contains("[Variant \"Lasker Morris\"]"));
        assertTrue(Run.of("replay", pgn, "--game", 1).output().contains("result 1-0"));
    }

    @Test
    void differentGamesAreCounted() {
        assertTrue(Run.of("match", "random", "random", "--games", 6).output().contains("different games 6"));
    }

    @Test
    void eachOpeningIsPlayedWithBothColours() throws IOException {
        List<Opening> openings = Start.RANDOM.openings(4, 6, new ArenaOptions());
        assertEquals(6, openings.get(0).game().length());
        assertEquals(openings.get(0).game(), openings.get(1).game());
        assertEquals(openings.get(0).first().opponent(), openings.get(1).first());
    }

    @Test
    void aMatchCutOffAtAnyPlaceResumesToTheSameGames() throws IOException {
        Path whole = folder.resolve("whole.pgn");
        String result = match(whole, 4, 1).output();
        String games = Files.readString(whole);
        for (int length : new int[] {0, 5, 300, games.indexOf("[Event", 1), games.length() - 1, games.length()}) {
            Path cut = Files.writeString(folder.resolve("cut.pgn"), games.substring(0, length));
            assertEquals(result, match(cut, 4, 1).output());
            assertEquals(games, Files.readString(cut));
        }
    }

    @Test
    void resumingKeepsTheResultsInTheFile() throws IOException {
        Path pgn = folder.resolve("games.pgn");
        match(pgn, 2, 1).output();
        Files.writeString(pgn, Files.readString(pgn).replaceAll("1-0|0-1", "1/2-1/2"));
        assertTrue(match(pgn, 2, 1).output().contains("drawn 2"));
    }

    @Test
    void theFileOfAnotherMatchIsRefusedAndKept() throws IOException {
        Path pgn = folder.resolve("games.pgn");
        match(pgn, 2, 1).output();
        String games = Files.readString(pgn);
        match(pgn, 2, 2).assertRefused("something other than this match");
        assertEquals(games, Files.readString(pgn));
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the stand-in is a shell script")
    void anOutsideEngineIsStoppedAndRefereed() throws IOException {
        Path engine = Files.writeString(folder.resolve("stubborn"), """
                #!/bin/sh
                while read -r line; do
                    case $line in isready) echo readyok ;; stop) echo "info score 0 bestmove d2" ;; esac
                done
                """);
        assertTrue(engine.toFile().setExecutable(true));
        Run.of("match", "sanmill:" + engine, "easy", "--movetime", 1).assertRefused("sanmill broke the rules");
        Run.of("match", "sanmill:" + engine, "easy").assertRefused("needs --movetime");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            match easy                              | Missing required parameter
            match easy wizard                       | "wizard" is no player
            match easy sanmill:nowhere              | nowhere is not a program
            match easy easy --games 3               | must be even
            match easy easy --threads 0             | --threads must be at least 1
            match easy perfect --tables nowhere     | no tables in nowhere
            match easy easy --variant mangala       | ./muehle sowing match
            match easy perfect --variant morabaraba | Nine Men's Morris alone
            match easy easy --conversion --pgn x    | does not go with --pgn
            judge                                   | name a player
            judge easy --positions nowhere          | no such file: nowhere
            mtach                                   | match
            """)
    void badInputEndsWithItsCause(String line, String cause) {
        Run.of((Object[]) line.split(" ")).assertRefused(cause);
    }

    @Test
    void theIntervalIsWilsonsAndNarrowerForDraws() {
        assertEquals("10.00% (95%: 5.52 to 17.44)", Share.of(10, 100).toString());
        assertEquals("0.00% (95%: 0.00 to 1.88)", Share.of(0, 200).toString());
        assertTrue(Share.of(Collections.nCopies(100, 0.5)).low()
                > Share.of(50, 100).low());
    }
}
