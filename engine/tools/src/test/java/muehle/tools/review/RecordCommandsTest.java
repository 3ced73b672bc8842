package muehle.tools.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import muehle.engine.analysis.Grade;
import muehle.engine.analysis.Review.Verdict;
import muehle.engine.game.RuleSet;
import muehle.engine.game.State;
import muehle.engine.games.nine.NineMensMorris;
import muehle.tools.Muehle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordCommandsTest {
    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int run(String record, String... command) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(command));
        arguments.add(Files.writeString(folder.resolve("game.txt"), record).toString());
        return Muehle.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(arguments.toArray(String[]::new));
    }

    @Test
    void replayPrintsTheFirstGameAndTheResultOnTheBoard() throws IOException {
        assertEquals(0, run("1. A7 b6 1-0\n1. d2", "replay"));
        assertEquals(
                List.of("turns a7 b6", "position W..B.................... w 8 8", "result *"),
                out.toString().lines().toList());
        assertTrue(err.toString().contains("game 1 of 2"));
    }

    @Test
    void replayConvertsAChosenGameToPgn() throws IOException {
        assertEquals(0, run("1. a7 b6 1-0\n1. 20 5", "replay", "--game", "2", "--pgn"));
        assertTrue(out.toString().endsWith("\n1. d2 d6 *\n\n"));
    }

    @Test
    void optionsSayWhatARecordDoesNot() throws IOException {
        assertEquals(1, run("1 1 2", "replay"));
        assertEquals(1, run("W..W..W..........B..B..B w 0 0 a7-d2", "replay", "--flying", "off"));
        assertEquals(0, run("1 1 2", "replay", "--variant", "mangala"));
        assertEquals(
                List.of(
                        "the record fits mangala and toguz-korgool: say which with --variant",
                        "turn 1 (1. a7-d2) in line 1 is illegal: d2 is not next to a7",
                        "read as Mangala: 3 turns"),
                err.toString().lines().toList());
        assertEquals("turns 1 1 2", out.toString().lines().findFirst().orElseThrow());
    }

    @Test
    void whatWasAssumedOrPassedOverIsSaid() throws IOException {
        assertEquals(0, run("1. 2 4\nbetter was 5", "replay"));
        assertTrue(out.toString().startsWith("turns d7 b6"));
        assertEquals(
                List.of(
                        "note: the record fits nine-mens-morris and mangala and toguz-korgool; it is read as the first, and --variant chooses another",
                        "read as Nine Men's Morris: 2 turns",
                        "note: taken for a remark and not played (line 2): 5"),
                err.toString().lines().toList());
    }

    @Test
    void aRecordThatIsLegalOnlyInAnotherGameNamesIt() throws IOException {
        assertEquals(1, run("g7 a1 f6 a4 e5xa1", "replay"));
        assertTrue(
                err.toString().contains("; the record fits twelve-mens-morris and morabaraba: say which"),
                err.toString());
        assertEquals(0, run("g7 a1 f6 a4 e5xa1", "replay", "--variant", "morabaraba"));
        assertTrue(err.toString().contains("read as Morabaraba: 5 turns"));
    }

    @Test
    void badInputGivesItsCauseOnStandardErrorAlone() throws IOException {
        assertEquals(1, run("d2 d2", "replay"));
        assertEquals(1, run("d2", "review", "--game", "2"));
        assertEquals("", out.toString());
        assertEquals(
                List.of("turn 2 (1... d2) in line 1 is illegal: d2 is occupied", "there is no game 2, only 1"),
                err.toString().lines().toList());
    }

    @Test
    void precisionCountsTheCallsAndRecallTheTrueMistakes() {
        Agreement agreement = new Agreement();
        agreement.add(Grade.LOSING, true);
        agreement.add(Grade.MISSED_WIN, false);
        agreement.add(Grade.RISKY, true);
        agreement.add(Grade.OK, true);
        agreement.add(Grade.OK, false);
        assertTrue(agreement.toString().contains("precision 1 of 2,"));
        assertTrue(agreement.toString().contains("recall 1 of 3,"));
        agreement.addLine(2, 6);
        assertTrue(agreement.toString().contains("better turns that keep the value 1 of 1,"));
        assertTrue(agreement.toString().contains("to their end 0 of 1,"));
    }

    @Test
    void aBetterLineIsSoundWhileBothSidesKeepTheirResult() {
        State start = RuleSet.usual(NineMensMorris.VARIANT).start();
        Map<String, Integer> results = Map.of("a1", 0, "d2", 1, "d6", -1, "f4", 1, "g7", 0);
        Agreement all = new Agreement();
        for (String last : List.of("f4", "g7")) {
            Verdict verdict = new Verdict(Grade.MISSED_WIN, false, List.of("d2", "d6", last), List.of(), null, null);
            Agreement some = new Agreement();
            some.check(start, "a1", verdict, 1, (state, turn) -> results.get(turn));
            all.addAll(some);
        }
        assertTrue(all.toString().contains("precision 2 of 2,"));
        assertTrue(all.toString().contains("better turns that keep the value 2 of 2,"));
        assertTrue(all.toString().contains("to their end 1 of 2,"));
    }
}
