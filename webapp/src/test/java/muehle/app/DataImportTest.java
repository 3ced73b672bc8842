package muehle.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import muehle.app.settings.Setting;
import muehle.app.train.LearnRig;
import muehle.app.train.Progress;
import muehle.engine.games.nine.NineMensMorris;
import muehle.harness.Project;
import org.junit.jupiter.api.Test;

class DataImportTest {
    private static final String REPLACES = "This replaces all settings, results, games and progress in this browser. ";

    private final Rig rig = Rig.open("");

    @Test
    void aFileOfSettingsAloneSaysWhatItWouldEraseAndCanBeUndone() {
        rig.tap("d2").play.resign();
        rig.play.newGame();
        String turns = rig.tap("a1").answer().turns();
        DataImport theme = DataImport.of(rig.app, "{\"version\":1,\"settings\":{\"theme\":\"dark\"}}");
        assertEquals(
                REPLACES
                        + "You will have no games, results or progress. You will lose: 2 games, 1 result in the record.",
                Rig.say(theme.question()));

        DataImport undo = theme.run();
        assertEquals(List.of(), rig.app.matches().finished());
        assertEquals(REPLACES + "You will have: 2 games, 1 result in the record.", Rig.say(undo.question()));

        undo.run();
        assertEquals(turns, rig.turns());
        Rig later = rig.reload();
        assertEquals(1, later.app.matches().finished().size());
        assertEquals("auto", later.app.settings().get(Setting.THEME));
    }

    @Test
    void anEarlierExportLosesOnlyWhatCameAfterIt() {
        rig.tap("d2").play.resign();
        rig.play.newGame();
        String file = rig.tap("a1").answer().app.store().export();
        assertFalse(Rig.say(DataImport.of(rig.app, file).question()).contains("lose"));

        rig.scheduler.advance(1000);
        rig.play.resign();
        assertTrue(Rig.say(DataImport.of(rig.app, file).question())
                .endsWith("You will lose: 1 game, 1 result in the record."));
    }

    @Test
    void endgamesThatWouldBeLostAreNamed() {
        String file = rig.app.store().export();
        LearnRig.fill(new Progress(rig.app.store()), NineMensMorris.VARIANT, 1);
        assertTrue(Rig.say(DataImport.of(rig.app, file).question()).endsWith(", 1 endgame."));
    }

    @Test
    void everyKindOfDataIsCounted() throws IOException {
        Path file = Project.ROOT.resolve("webapp/src/test/resources/muehle/release/export-f1edf98.json");
        assertEquals(
                REPLACES + "You will have: 23 games, 1 study, 1 mistake to practise, 9 results in the record,"
                        + " 3 finished lessons, 4 puzzles tried.",
                Rig.say(DataImport.of(rig.app, Files.readString(file)).question()));
    }
}
