package muehle.browser.load;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import muehle.browser.Visitor;
import muehle.harness.BrowserCase;
import muehle.harness.Damage;
import muehle.harness.Hosting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnbeatableIT extends BrowserCase {
    private static final String DATA = "data-unbeatable";

    @Test
    void itsDataLoadsOnlyWhenItIsChosenAndThenStaysForOfflinePlay() {
        tab.open(Hosting.SUB_PATH, "");
        tab.await("document.documentElement.dataset.offline === 'ready'");
        assertFalse(site.requests().stream().anyMatch(path -> path.contains(DATA)));

        Visitor.chooseLevel(tab, "unbeatable");
        tab.playAndAwaitReply("d2");
        site.stopServer();
        tab.reload();
        tab.playAndAwaitReply(tab.find("[data-stone=empty]").getDomAttribute("data-point"));
        assertEquals("Computer · Unbeatable", tab.find(".far b").getText());
    }

    @Test
    void inMangalaItLoadsItsOwnDataAloneAndOpensWithTheOnlySoundTurn() {
        tab.resize(360, 740);
        tab.open(Hosting.SUB_PATH, "game=mangala&opponent=unbeatable&side=black");
        tab.await("its first turn", () -> tab.position().equals("4,4,4,4,1,5/1 5,4,4,4,4,4/0 b"));
        tab.await("document.documentElement.dataset.offline === 'ready'");
        assertTrue(site.requests().stream().anyMatch(path -> path.contains(DATA + "-mangala.")));
        assertFalse(site.requests().stream().anyMatch(path -> path.contains(DATA + ".")));
        tab.screenshot("mangala-unbeatable");
    }

    @ParameterizedTest
    @CsvSource({"nine-mens-morris, ., w 9 9", "mangala, -mangala., '4,4,4,4,4,4/0 4,4,4,4,4,4/0 w'"})
    void withDamagedDataNobodyPlaysUnderItsName(String game, String suffix, String start) throws IOException {
        Damage.ONE_LETTER_CHANGED.applyTo(site.assets(DATA + suffix));
        tab.open(Hosting.FILE, "opponent=unbeatable&side=black&game=" + game);

        tab.find("[data-action=retry]");
        assertTrue(tab.status().contains("Unbeatable’s data is damaged"), tab.status());
        assertTrue(tab.position().endsWith(start));
    }
}
