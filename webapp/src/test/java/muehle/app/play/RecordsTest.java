package muehle.app.play;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import muehle.app.Rig;
import muehle.app.text.Phrase;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;
import muehle.engine.search.Level;
import org.junit.jupiter.api.Test;

class RecordsTest {
    private static final Tally NONE = new Tally(0, 0, 0);
    private static final Tally ONE_LOSS = new Tally(0, 0, 1);

    private final Rig rig = Rig.open("");

    @Test
    void aGameCountsOnceHoweverOftenItsEndIsUndoneOrReloaded() {

        rig.play.resign();
        rig.play.undo();
        rig.play.resign();
        Rig reloaded = rig.reload();
        reloaded.play.undo();
        reloaded.play.resign();
        assertEquals(new Standing(ONE_LOSS, NONE, 0, 0, 0, "l"), easy(reloaded));
        assertEquals(1, reloaded.app.matches().finished().size());
    }

    @Test
    void gamesWithUndoOrHintsAreCountedApart() {
        rig.tap("d2").play.undo();
        rig.play.resign();
        rig.play.newGame();
        rig.play.showHint(rig.play.match().game(), "d2", Phrase.plain("Here."));
        Rig reloaded = rig.reload();
        reloaded.play.resign();
        assertEquals(new Standing(NONE, new Tally(0, 0, 2), 0, 0, 0, ""), easy(reloaded));
    }

    @Test
    void twoTabsKeepEachOthersResults() {
        Rig other = rig.otherTab("opponent=easy");
        rig.play.resign();
        other.play.resign();
        assertEquals(new Tally(0, 0, 2), easy(rig.reload()).unaided());
    }

    @Test
    void theSameGameFinishedInTwoTabsCountsOnce() {
        Rig other = rig.tap("d2").otherTab("");
        rig.play.resign();
        other.play.resign();
        assertEquals(ONE_LOSS, easy(rig.reload()).unaided());
    }

    @Test
    void ofLinksOnlyAGameFromTheStartAgainstTheComputerCounts() {
        for (String link : List.of("opponent=human", "opponent=easy&moves=d2,d6", "opponent=easy")) {
            rig.otherTab(link).play.resign();
        }
        assertEquals(ONE_LOSS, easy(rig.reload()).unaided());
    }

    @Test
    void aLossEndsTheStreakButNotTheBest() {
        for (Side loser : List.of(Side.BLACK, Side.BLACK, Side.WHITE, Side.BLACK)) {
            rig.app.records().add(lostBy(loser));
        }
        assertEquals(new Standing(new Tally(3, 0, 1), NONE, 0, 1, 2, "wwlw"), easy(rig));
        rig.app.records().reset();
        assertEquals(new Standing(NONE, NONE, 0, 0, 0, ""), easy(rig.reload()));
    }

    private Match lostBy(Side loser) {
        Position end = loser == Side.BLACK ? new Position(7, 48, loser, 0, 0, 0) : new Position(48, 7, loser, 0, 0, 0);
        String id = "game " + easy(rig).unaided().games();
        return new Match(
                id,
                Mode.OWN,
                NineMensMorris.state(Game.from(Rules.STANDARD, end)),
                new Seats(Side.WHITE, new Seat(Level.EASY)),
                false);
    }

    private static Standing easy(Rig tab) {
        return tab.app.records().against(NineMensMorris.VARIANT, Level.EASY);
    }
}
