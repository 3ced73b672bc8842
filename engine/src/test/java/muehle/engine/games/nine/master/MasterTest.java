package muehle.engine.games.nine.master;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import muehle.engine.classic.ClassicLevels;
import muehle.engine.game.TurnValue;
import muehle.engine.notation.PositionText;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;
import muehle.engine.search.Dice;
import muehle.engine.search.Limits;
import muehle.engine.search.Player;
import muehle.engine.search.Report;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MasterTest {
    private static final Limits BRIEF = Limits.ofNodes(4000);
    private static final String DRAWN_ENDING = "W.W..B...B.....W..B....W w 0 0";
    private static final String SLOW_WIN = ".WB.WB.B....W........... w 0 0";
    private static final int SLOW_WIN_DISTANCE = 23;

    private static final Analyst ANALYST = new Analyst(ShippedData.KNOWLEDGE, () -> 0);

    private static Master master(int seed) {
        return new Master(ShippedData.KNOWLEDGE, () -> 0, new Dice(seed));
    }

    private static Game game(String position, Rules rules) {
        return Game.from(rules, PositionText.parse(position));
    }

    private static Game playOut(Game start, Player white, Player black, int turns) {
        Game game = start;
        while (!game.outcome().isOver() && game.length() < turns) {
            game = game.play((game.position().side() == Side.WHITE ? white : black).choose(game, BRIEF, report -> {}));
        }
        return game;
    }

    @ParameterizedTest
    @CsvSource({"true, 50", "false, 50", "true, 100", "false, 100"})
    void finishesAGameAgainstEasyUnderEveryRuleSet(boolean flying, int drawAfter) {
        Game game = playOut(Game.start(new Rules(flying, drawAfter)), ClassicLevels.easy(new Dice(1)), master(1), 400);
        assertEquals("0-1", game.outcome().result());
    }

    @Test
    void sharedTablesCarryNothingOverFromEarlierGames() {
        Master used = master(1);
        playOut(Game.start(new Rules(false, 100)), used, used, 40);
        Game start = Game.start(Rules.STANDARD);
        playOut(start, used.with(new Dice(2)), used.with(new Dice(3)), 40);

        assertEquals(
                playOut(start, master(2), master(3), 40).turns(),
                playOut(start, used.with(new Dice(2)), used.with(new Dice(3)), 40)
                        .turns());
    }

    @Test
    void winsATableEndingWithNoTurnToSpare() {
        Game start = game(SLOW_WIN + " " + (50 - SLOW_WIN_DISTANCE), Rules.STANDARD);
        Game end = playOut(start, master(1), master(2), 100);
        assertEquals("1-0", end.outcome().result());
        assertEquals(SLOW_WIN_DISTANCE, end.length(), "the loser resists as long as it can");
    }

    @Test
    void aWinThatComesTooLateIsADrawUnlessTheLimitIsLonger() {
        String late = SLOW_WIN + " " + (51 - SLOW_WIN_DISTANCE);
        TurnValue underFifty = ANALYST.assess(game(late, Rules.STANDARD), BRIEF).get(0);
        assertEquals(List.of(true, 0, 0), List.of(underFifty.proven(), underFifty.win(), underFifty.loss()));
        TurnValue underHundred =
                ANALYST.assess(game(late, new Rules(true, 100)), BRIEF).get(0);
        assertEquals(List.of(true, TurnValue.CERTAIN), List.of(underHundred.proven(), underHundred.win()));
    }

    @Test
    void aTablesDrawProvesNothingUnderTheLongerLimit() {
        for (String drawn : List.of(DRAWN_ENDING, PositionText.format(Position.START))) {
            assertTrue(ANALYST.assess(game(drawn, Rules.STANDARD), BRIEF).get(0).proven());
            assertFalse(ANALYST.assess(game(drawn, new Rules(true, 100)), BRIEF)
                    .get(0)
                    .proven());
        }
    }

    @Test
    void anEstimateIsNeverCertainOfAWinOrLoss() {
        Game game = game("WW..W.W.W.WW.BWB.W.B.B.B w 0 0", Rules.STANDARD);
        List<TurnValue> assessments = ANALYST.assess(game, Limits.ofDepth(1));
        assertEquals(game.legalTurns().size(), assessments.size());
        assertTrue(assessments.get(0).win() > 900);
        for (TurnValue value : assessments) {
            assertFalse(value.proven());
            assertTrue(value.win() < TurnValue.CERTAIN && value.loss() < TurnValue.CERTAIN);
        }
    }

    @Test
    void playsAForcedTurnAtOnce() {
        Game forced = game("WWW.B....WB...B.......B. w 0 0", Rules.STANDARD);
        List<Report> reports = new ArrayList<>();
        assertEquals(
                "a4-a1",
                master(1).choose(forced, Limits.LEVEL_DEFAULT, reports::add).toString());
        assertEquals(List.of(1), reports.stream().map(Report::nodes).toList());
    }

    @ParameterizedTest
    @CsvSource({"true, 50", "false, 100"})
    void whilePlacingItReportsLegalLinesAndKeepsToItsNodes(boolean flying, int drawAfter) {
        Master master = master(1);
        Player easy = ClassicLevels.easy(new Dice(2));
        Game game = Game.start(new Rules(flying, drawAfter));
        for (; game.position().isPlacing(); game = game.play(easy.choose(game, BRIEF, report -> {}))) {
            List<Report> reports = new ArrayList<>();
            Turn turn = master.choose(game, BRIEF, reports::add);
            Report last = reports.get(reports.size() - 1);
            assertEquals(turn, last.line().get(0));
            assertTrue(last.nodes() <= BRIEF.nodes());
            Game expected = game;
            for (Turn next : last.line()) {
                expected = expected.playIgnoringDraw(next);
            }
        }
    }

    @Test
    void aSearchWhilePlacingEndsWhenItsMemoryIsFull() {
        List<Report> reports = new ArrayList<>();
        Limits endless = Limits.ofNodes(999_999_999);
        master(1).choose(game(".B..W..W.W.BW.B....B.... w 5 5", Rules.STANDARD), endless, reports::add);
        int nodes = reports.get(reports.size() - 1).nodes();
        assertTrue(nodes > 300_000 && nodes < 10_000_000, nodes + " nodes");
    }

    @Test
    void anExpectationLeadsBackToItsScore() {
        for (int score = -6000; score <= 6000; score += 37) {
            assertEquals(score, Scores.ofExpectation(Scores.expectation(score)));
        }
        assertFalse(Scores.isProven(Scores.ofExpectation(1)));
    }

    @Test
    void variesItsGamesByTheSeedAlone() {
        Set<List<Turn>> openings = new HashSet<>();
        for (int seed = 0; seed < 6; seed++) {
            openings.add(opening(seed));
        }
        assertEquals(6, openings.size());
        assertTrue(openings.contains(opening(0)));
    }

    private static List<Turn> opening(int seed) {
        Master master = master(seed);
        return playOut(Game.start(Rules.STANDARD), master, master, 10).turns();
    }

    @Test
    @Tag("shared")
    void whatItCallsProvenAgreesWithTheReferenceValues() throws IOException {
        List<String> rows =
                Files.readAllLines(Path.of(System.getProperty("muehle.shared"), "data", "values-limit50.tsv"));
        int openings = 0;
        int endgames = 0;
        for (String row : rows.subList(1, rows.size())) {
            String[] fields = row.split("\t", -1);
            Game game = game(fields[0], Rules.STANDARD);
            Position position = game.position();
            boolean opening = position.unplaced() > 11;
            boolean endgame = !position.isPlacing() && Bits.count(position.empty()) >= 16;
            if ((opening || endgame) && !game.outcome().isOver()) {
                TurnValue best = ANALYST.assess(game, Limits.ofDepth(1)).get(0);
                assertTrue(best.proven(), row);
                assertEquals(fields[1], best.win() > 0 ? "win" : best.loss() > 0 ? "loss" : "draw", row);
                openings += opening ? 1 : 0;
                endgames += endgame ? 1 : 0;
            }
        }
        assertTrue(openings > 100 && endgames > 100, openings + " openings, " + endgames + " endgames");
    }
}
