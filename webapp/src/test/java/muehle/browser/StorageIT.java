package muehle.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import muehle.harness.BrowserCase;
import muehle.harness.Hosting;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WindowType;

class StorageIT extends BrowserCase {
    @Tag(FIREFOX)
    @Test
    void twoTabsKeepEachOthersResultsUntilTheRecordIsReset() {
        tab.open(Hosting.SUB_PATH, "");
        String first = tab.driver().getWindowHandle();
        tab.driver().switchTo().newWindow(WindowType.TAB);
        tab.open(Hosting.SUB_PATH, "");
        Visitor.resign(tab);
        tab.driver().switchTo().window(first);
        tab.await("localStorage.muehle");
        Visitor.resign(tab);
        tab.reload();
        assertEquals("2", lossesAgainstEasy());

        tab.act("reset");
        tab.act("confirm");
        assertEquals("0", lossesAgainstEasy());
    }

    @Test
    void aDamagedValueIsSetAsideAndFullStorageIsToldOnce() {
        tab.open(Hosting.SUB_PATH, "");
        tab.run("localStorage.muehle = '{\"version\":1,\"rec';");
        tab.reload();
        assertTrue(tab.find(".notice").getText().contains("set aside"));
        assertEquals("{\"version\":1,\"rec", tab.run("return localStorage['muehle.damaged.1'];"));
        tab.click(".notice button");

        tab.run("""
                for (let size = 1 << 22, n = 0; size >= 1; n++) {
                  try { localStorage['filler' + n] = 'x'.repeat(size); } catch (full) { size >>= 1; }
                }""");
        tab.playAndAwaitReply("d2");
        assertTrue(tab.find(".notice").getText().contains("cannot save"));
        tab.click(".notice button");
        Visitor.resign(tab);
        assertEquals(List.of(), tab.findAll(".notice"));
    }

    @Test
    void dataGoesOutAsAFileAndComesBackButABadFileChangesNothing(@TempDir Path folder) throws IOException {
        tab.open(Hosting.SUB_PATH, "");
        Visitor.resign(tab);
        Visitor.go(tab, "settings");
        tab.devTools("Page.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        tab.act("export");
        Path exported = folder.resolve("muehle-data.json");
        tab.await("the download", () -> Files.exists(exported));
        String stored = tab.run("return localStorage.muehle;");
        assertEquals(stored, Files.readString(exported));

        choose(Files.writeString(folder.resolve("bad.json"), stored.replace("\"losses\":1", "\"losses\":\"all\"")));
        assertTrue(tab.find(".notice").getText().contains("the entry “losses” is damaged"));
        assertEquals(stored, tab.run("return localStorage.muehle;"));

        tab.run("localStorage.clear();");
        tab.reload();
        Visitor.go(tab, "settings");
        choose(exported);
        tab.act("confirm");
        assertEquals("1", lossesAgainstEasy());
        assertEquals(stored, tab.run("return localStorage.muehle;"));
    }

    private void choose(Path file) {
        tab.findAll("input[type=file]").get(0).sendKeys(file.toString());
    }

    private String lossesAgainstEasy() {
        Visitor.go(tab, "record");
        return Visitor.text(tab, "[data-level=easy] .losses dd");
    }
}
