package muehle.app.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import muehle.app.MemoryValues;
import muehle.app.Rig;
import muehle.app.json.Json;
import muehle.app.settings.Setting;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.rules.InputException;
import muehle.engine.search.Level;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoreTest {

    private final MemoryValues storage = new MemoryValues();

    @Test
    void aVisitAloneWritesNothing() {
        Rig.open(storage, "");
        assertEquals(Map.of(), storage.values);
    }

    @Test
    void blockedStorageIsToldAndTheGameGoesOn() {
        storage.blocked = true;
        Rig rig = Rig.open(storage, "").tap("d2").answer();
        rig.play.resign();
        assertTrue(rig.warning().startsWith("Not saved"));
        assertEquals(1, losses(rig));
    }

    @Test
    void whatFullStorageRefusedIsSavedOnceThereIsRoom() {
        storage.full = () -> true;
        Rig rig = Rig.open(storage, "").tap("d2");
        rig.play.resign();
        storage.full = () -> false;
        rig.play.newGame();
        assertEquals("", rig.warning());
        assertEquals(1, losses(rig.reload()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"version\":1,",
                "",
                "[1]",
                "null",
                "{\"score\":3}",
                "{\"version\":1.5}",
                "{\"version\":\"1\"}",
                "{\"version\":2,\"settings\":[]}",
                "{\"version\":2,\"records\":{\"nine-mens-morris\":{\"easy\":{\"wins\":-1}}}}",
                "{\"version\":1,\"game\":{\"id\":\"a\",\"link\":\"opponent=easy&side=white&moves=d2,d2\"}}"
            })
    void aDamagedOrForeignValueIsSetAside(String text) {
        storage.values.put("muehle", text);
        storage.values.put("muehle.damaged.1", "an earlier one");
        Rig rig = Rig.open(storage, "").tap("d2");
        assertEquals(text, storage.values.get("muehle.damaged.2"));
        assertEquals("an earlier one", storage.values.get("muehle.damaged.1"));
        assertEquals(1, rig.notices.size());
        assertTrue(rig.notices.get(0).contains("muehle.damaged.2"));
        assertEquals("d2", rig.reload().turns());
    }

    @Test
    void aDamagedSectionDoesNotTakeTheOthersWithIt() {
        storage.values.put("muehle", "{\"version\":1,\"game\":7,\"settings\":{\"theme\":\"dark\"}}");
        assertEquals("dark", Rig.open(storage, "").app.settings().get(Setting.THEME));
    }

    @Test
    void aDamagedValueThatCannotBeSetAsideStaysWhereItIs() {
        storage.values.put("muehle", "broken");
        storage.full = () -> true;
        Rig rig = Rig.open(storage, "");
        storage.full = () -> false;
        rig.tap("d2");
        assertEquals(Map.of("muehle", "broken"), storage.values);
    }

    @Test
    void dataOfANewerVersionIsLeftIntactEvenIfItArrivesLater() {
        Rig rig = Rig.open(storage, "").tap("d2");
        storage.values.put("muehle", "{\"version\":3}");
        Map<String, String> before = Map.copyOf(storage.values);
        rig.answer().play.resign();
        assertEquals(before, storage.values);
        assertTrue(rig.warning().contains("newer version"));
    }

    @Test
    void unknownSectionsAndFieldsAreKept() {
        storage.values.put("muehle", "{\"version\":1,\"chess\":[null],\"records\":{\"lasker\":{\"wins\":\"x\"}}}");
        Rig.open(storage, "").play.resign();
        String stored = storage.values.get("muehle");
        assertTrue(stored.contains("\"chess\":[null]") && stored.contains("\"lasker\":{\"wins\":\"x\"}"), stored);
    }

    @Test
    void anExportBringsEverythingToAnotherDevice() {
        Rig home = Rig.open("");
        home.play.resign();
        home.play.newGame();
        home.tap("d2").answer().app.settings().set(Setting.BOARD, "stone");
        Rig away = Rig.open("");
        away.app.importData(away.app.store().checkImport(home.app.store().export()));
        assertEquals(home.turns(), away.turns());
        assertEquals(1, losses(away));
        assertEquals("stone", away.reload().app.settings().get(Setting.BOARD));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hello",
                "{}",
                "{\"version\":3}",
                "{\"version\":1,\"name\":\"another program\"}",
                "{\"version\":1,\"records\":\"many\"}"
            })
    void aBadFileIsRefused(String text) {
        Store store = Rig.open("").app.store();
        assertThrows(InputException.class, () -> store.checkImport(text));
    }

    @Test
    void anImportThatCannotBeSavedChangesNothing() {
        Rig rig = Rig.open(storage, "");
        rig.play.resign();
        Json empty = rig.app.store().checkImport("{\"version\":1,\"settings\":{}}");
        storage.full = () -> true;
        assertThrows(InputException.class, () -> rig.app.importData(empty));
        assertEquals(1, losses(rig));
    }

    @Test
    void onlyAnotherTabsDataMakesANewRevision() {
        Rig rig = Rig.open(storage, "");
        int before = rig.app.store().revision();
        rig.tap("d2").app.store().refresh();
        assertEquals(before, rig.app.store().revision());
        rig.otherTab("").play.resign();
        rig.app.store().refresh();
        rig.app.store().refresh();
        assertEquals(before + 1, rig.app.store().revision());
        assertEquals(1, losses(rig));
    }

    @Test
    void theBrowserIsAskedToKeepTheDataOnceAGameIsFinished() {
        Rig rig = Rig.open(storage, "").tap("d2").answer();
        rig.app.settings().set(Setting.THEME, "dark");
        assertFalse(storage.kept);
        rig.play.resign();
        assertTrue(storage.kept);
    }

    @Test
    void aDamagedMatchIsSetAsideAndTheOthersStay() {
        Rig rig = Rig.open(storage, "");
        rig.play.resign();
        rig.play.newGame();
        String key = "muehle.games." + rig.tap("d2").answer().play.match().id();
        String damaged = storage.values.get(key).replace("moves=d2", "moves=d2,d2");
        storage.values.put(key, damaged);
        Rig later = rig.reload();
        assertEquals(damaged, storage.values.get("muehle.damaged.1"));
        assertEquals(1, later.notices.size());
        assertEquals("", later.turns());
        assertEquals(1, later.app.matches().finished().size());
    }

    private static int losses(Rig rig) {
        return rig.app
                .records()
                .against(NineMensMorris.VARIANT, Level.EASY)
                .unaided()
                .losses();
    }
}
