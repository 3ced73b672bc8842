package muehle.app.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import muehle.app.Rig;
import muehle.app.board.Tone;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.app.port.Engines;
import muehle.app.text.Phrase;
import muehle.engine.game.State;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.notation.TurnText;
import muehle.engine.notation.Words;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Board;
import muehle.engine.rules.Side;
import muehle.engine.rules.Symmetry;
import org.junit.jupiter.api.Test;

/** Which draws against Unbeatable are new, and what ends their streak. The workers play the turns of a script. */
class NewDrawsTest {
    private static final String PLACING = "d6 f4 b6 f6 f2 d2 g7 d7 e4 d3 d1 b4 a4 a1 c3 d5 c5 g1";
    private static final String DRAW = PLACING + " g7-g4 b4-c4 g4-g7 c4-b4".repeat(2);
    private static final String OTHER_ENDING = PLACING + " a4-a7 d2-b2 a7-a4 b2-d2".repeat(2);
    private static final String OTHER_DRAW = DRAW.replace("c5", "e5");

    private final List<String> script = new ArrayList<>();
    private Rig rig = scripted(Rig.open(""));

    private Rig scripted(Rig tab) {
        tab.engines.minds = out -> line -> {
            if (line.startsWith("isready")) {
                out.accept(line.replace("isready", "readyok"));
            } else if (line.startsWith("go")) {
                out.accept("bestmove " + script.get(tab.play.match().game().length()));
            }
        };
        return tab;
    }

    private void begin(Side side, String turns, int length) {
        script.clear();
        script.addAll(Words.split(turns));
        rig.play.newGame(new Seats(side, Seat.named("unbeatable")));
        playUpTo(length);
    }

    private void playUpTo(int length) {
        for (int turn = rig.play.match().game().length(); turn < length; turn++) {
            if (rig.play.input().isOpen()) {
                rig.play.type(script.get(turn));
            } else {
                rig.answer();
            }
        }
        assertEquals(script.subList(0, length), rig.play.match().game().turns());
    }

    private void draw(Side side, String turns) {
        begin(side, turns, Words.split(turns).size());
        assertTrue(rig.play.match().result().isDraw());
    }

    private boolean isCelebrated() {
        return rig.play.scene().tone() == Tone.GOOD;
    }

    private Standing standing() {
        return rig.app.records().against(NineMensMorris.VARIANT, "unbeatable");
    }

    private void beginAfterADraw() {
        draw(Side.WHITE, DRAW);
        begin(Side.WHITE, OTHER_DRAW, 4);
        assertEquals(1, standing().streak());
    }

    @Test
    void theSamePositionAfterPlacingIsTheSameDrawInEverySymmetryAndOrder() {
        draw(Side.WHITE, DRAW);
        assertTrue(rig.status().startsWith("A draw: nobody can do better!"));
        for (int symmetry = 0; symmetry < Symmetry.COUNT; symmetry++) {
            draw(Side.WHITE, image(symmetry, OTHER_ENDING.replace("d6 f4 b6", "b6 f4 d6")));
            assertFalse(isCelebrated());
        }
        assertEquals(
                "Draw | The same position came up three times. You have drawn from this opening before.",
                rig.reload().status());
        assertEquals(
                List.of(17, 1, 1),
                List.of(
                        standing().unaided().draws(),
                        standing().newDraws(),
                        standing().streak()));
    }

    @Test
    void anotherPositionOrColourMakesANewDraw() {
        draw(Side.WHITE, DRAW);
        draw(Side.WHITE, OTHER_DRAW);
        draw(Side.BLACK, DRAW);
        rig = rig.reload();
        assertTrue(isCelebrated());
        assertEquals(List.of(3, 3), List.of(standing().newDraws(), standing().streak()));
    }

    @Test
    void theStoredKeysOfPositionsStayAsTheyAre() {
        List<String> keys = new ArrayList<>();
        for (String link : List.of("moves=" + PLACING.replace(' ', ','), "game=mangala&moves=3,6,1")) {
            State game = Rig.GAMES.game(Link.parse(link));
            keys.add(Rig.GAMES.of(game).positionKey(game));
        }
        assertEquals(List.of("2463818 9594129 0 0", "1,6,2,6,6,5/0 4,4,4,4,4,1/1 b"), keys);
    }

    @Test
    void aDeletedDrawIsStillNotNew() {
        draw(Side.WHITE, DRAW);
        rig.app.links().delete(rig.play.match().id());
        draw(Side.WHITE, DRAW);
        assertFalse(isCelebrated());
    }

    @Test
    void aDrawThatWasLearntWithHelpIsNotNewWithout() {
        begin(Side.WHITE, DRAW, 2);
        rig.play.showHint(rig.play.match().game(), "b6", Phrase.plain("Here."));
        playUpTo(script.size());
        assertTrue(isCelebrated());
        draw(Side.WHITE, DRAW);
        assertFalse(isCelebrated());
        assertEquals(List.of(0, 0), List.of(standing().newDraws(), standing().streak()));
    }

    @Test
    void drawsFromBeforeTheyWereNotedAreNotNewAgain() {
        draw(Side.WHITE, DRAW);
        draw(Side.WHITE, OTHER_DRAW);
        Json old = rig.app.store().snapshot();
        old.remove("draws");
        rig.app.importData(rig.app.store().checkImport(old.toString()));
        assertTrue(isCelebrated());
        draw(Side.WHITE, DRAW);
        draw(Side.WHITE, OTHER_DRAW);
        assertEquals(List.of(2, 2), List.of(standing().newDraws(), standing().streak()));
    }

    @Test
    void aReloadAndAVisitElsewhereKeepTheStreak() {
        beginAfterADraw();
        rig.app.router().go(Link.parse("game=mangala"));
        rig.app.router().go(new Link());
        rig = rig.reload();
        scripted(rig).engines.newest().fail(Engines.Failure.CRASHED);
        playUpTo(script.size());
        assertEquals(2, standing().streak());
    }

    @Test
    void aNewGameInItsPlaceEndsTheStreakAfterAWarningEvenIfEveryTurnWasUndone() {
        beginAfterADraw();
        rig.play.undo();
        rig.play.undo();
        assertEquals(
                "Your streak of new draws will end.", Rig.say(rig.app.records().discarding(rig.play.match())));
        rig.play.newGame();
        assertEquals(new Standing(new Tally(0, 1, 0), Tally.NONE, 0, 0, 1, "d"), standing());
        draw(Side.WHITE, OTHER_DRAW);
        assertEquals(1, standing().streak());
    }

    @Test
    void deletingTheGameEndsTheStreakUnlessItIsBroughtBack() {
        beginAfterADraw();
        Runnable restore = rig.app.links().delete(rig.play.match().id());
        assertEquals(0, standing().streak());
        restore.run();
        playUpTo(script.size());
        assertEquals(2, standing().streak());
    }

    @Test
    void aGameFromALinkEndsTheStreakOnceItIsPlayedIn() {
        beginAfterADraw();
        rig = rig.otherTab("opponent=unbeatable");
        assertEquals(1, standing().streak());
        rig.tap("d2");
        assertEquals(0, standing().streak());
    }

    @Test
    void aLossEndsTheStreakEvenAfterUndo() {
        beginAfterADraw();
        rig.play.undo();
        rig.play.resign();
        assertEquals(0, standing().streak());
    }

    @Test
    void aGameThatWasNotBegunOrHasHadItsResultIsNotLeftUnfinished() {
        draw(Side.WHITE, DRAW);
        rig.play.undo();
        rig.play.redo();
        assertTrue(isCelebrated());
        rig.play.undo();
        begin(Side.BLACK, DRAW, 1);
        rig.play.newGame();
        assertEquals(new Standing(new Tally(0, 1, 0), Tally.NONE, 0, 1, 1, "d"), standing());
    }

    private static String image(int symmetry, String turns) {
        return Pattern.compile("[a-g][1-7]")
                .matcher(turns)
                .replaceAll(point -> Board.name(Bits.first(Symmetry.apply(
                        symmetry, 1 << TurnText.parse(point.group()).to()))));
    }
}
