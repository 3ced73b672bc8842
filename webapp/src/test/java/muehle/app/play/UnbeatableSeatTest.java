package muehle.app.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import muehle.app.Rig;
import muehle.app.board.Tone;
import muehle.engine.game.Option;
import muehle.engine.game.Result;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.games.sowing.mangala.Mangala;
import muehle.engine.rules.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnbeatableSeatTest {
    private static final Seats UNBEATABLE = new Seats(Side.WHITE, Seat.named("unbeatable"));
    private static final String STAND_IN = "so Master plays";

    @Test
    void itKeepsItsSeatThroughUndoAndReloadAndAloneLoadsTheProof() {
        Rig rig = Rig.open("opponent=unbeatable").tap("d2").answer();
        rig.play.undo();
        rig = rig.reload().tap("d6").answer();

        assertEquals(List.of("setoption name Level value unbeatable"), levels(rig));
        assertTrue(rig.engines.newest().kind.data().contains("data/unbeatable.bin.gz"));
        assertFalse(Rig.open("opponent=master").engines.newest().kind.data().contains("data/unbeatable.bin.gz"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "flying=off",
                "protect=always",
                "moves=d2,d6",
                "position=WW.......W....WBB....B.._w_0_0",
                "game=mangala&moves=5,1",
                "game=toguz-korgool",
                "game=twelve-mens-morris"
            })
    void whereNoProofHoldsThePageSaysSoAndMasterPlays(String terms) {
        Rig rig = Rig.open("opponent=unbeatable&" + terms);
        assertTrue(rig.status().contains(STAND_IN), rig.status());
        assertEquals("Computer · Master", Rig.say(rig.play.match().seats().name(Side.BLACK)));

        rig.play.type(rig.play.match().game().legalTurns().get(0));
        rig.answer().answer();
        assertEquals("setoption name Level value master", levels(rig).get(0));
        assertFalse(rig.status().contains(STAND_IN));
    }

    @Test
    void aHintComesFromItsWorker() {
        Rig rig = Rig.open("opponent=unbeatable").tap("d2").answer();

        new Hints(rig.play, rig.app.engines()).ask();
        rig.answer();

        assertTrue(rig.engines.sent.contains("hint full movetime 1000 nodes 600000"));
        assertEquals(1, rig.engines.started);
    }

    @Test
    void aHintThatMustStartMasterFirstSearchesLess() {
        Rig rig = Rig.open("opponent=easy");
        new Hints(rig.play, rig.app.engines()).ask();
        rig.answer();

        assertTrue(rig.engines.sent.contains("hint full movetime 400 nodes 600000"));
    }

    @Test
    void inMangalaItPlaysFromTheStartAndADrawIsCelebrated() {
        Rig rig = Rig.open("game=mangala&opponent=unbeatable");
        assertEquals(UNBEATABLE, rig.play.match().seats());
        rig.play.type("5");
        rig.answer().answer().play.end(new Result(null, Result.AGREED));
        assertEquals("setoption name Level value unbeatable", levels(rig).get(0));
        assertTrue(rig.status().startsWith("A draw: nobody can do better!"), rig.status());
        assertEquals(1, rig.app.records().against(Mangala.VARIANT, "unbeatable").streak());
    }

    @Test
    void theProofHoldsUnderEitherDrawLimit() {
        assertEquals(
                UNBEATABLE,
                Rig.open("opponent=unbeatable&draw=100").play.match().seats());
    }

    @Test
    void theChoiceOutlastsAGameThatMasterPlayed() {
        Rig rig = Rig.open("");
        Option flying = rig.play.match().game().variant().options().get(0);
        rig.play.newGame(UNBEATABLE);
        rig.play.setRule(flying, "off");
        rig = rig.tap("d2").answer().reload();
        rig.play.setRule(flying, "on");
        assertEquals("master", rig.play.match().seats().opponent().id());

        rig.play.resign();
        rig.play.rematch();
        assertEquals(UNBEATABLE, rig.play.match().seats());
        assertEquals(
                1,
                rig.app
                        .records()
                        .against(NineMensMorris.VARIANT, "master")
                        .all()
                        .losses());
    }

    @Test
    void aDrawIsCelebratedAndMakesAStreak() {
        Rig rig = Rig.open("");
        for (int game = 0; game < 2; game++) {
            rig.play.newGame(UNBEATABLE);
            rig.tap("d2").answer().play.end(new Result(null, Result.AGREED));
        }

        assertTrue(rig.status().startsWith("A draw: nobody can do better!"));
        assertEquals(Tone.GOOD, rig.play.scene().tone());
        assertEquals(
                2,
                rig.app.records().against(NineMensMorris.VARIANT, "unbeatable").streak());
    }

    @Test
    void itDoesNotTakeOverAGameThatMasterHasBegun() {
        Rig rig = Rig.open("opponent=unbeatable&side=black&result=0-1&reason=resigned");
        rig.play.undo();
        rig.answer().play.retryWith(rig.play.match().chosenSeats().opponent());
        assertEquals(1, rig.play.match().game().length());
        assertEquals("master", rig.play.match().seats().opponent().id());
    }

    @Test
    void aStoredGameThatItIsSaidToHaveResignedIsNotListedUnderItsName() {
        Rig rig = Rig.open("opponent=unbeatable").tap("d2");
        rig.play.end(Result.resignedBy(Side.BLACK));
        assertEquals(
                "master",
                rig.reload().app.matches().finished().get(0).seats().opponent().id());
    }

    @Test
    void aLinkCannotShowAWinOverIt() {
        Rig rig = Rig.open("opponent=unbeatable&side=white&result=1-0&reason=resigned");
        assertEquals("master", rig.play.match().seats().opponent().id());
    }

    private static List<String> levels(Rig rig) {
        return rig.engines.sent.stream()
                .filter(line -> line.contains("name Level"))
                .toList();
    }
}
