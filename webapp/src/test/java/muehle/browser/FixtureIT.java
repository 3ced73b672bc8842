package muehle.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import muehle.harness.BrowserCase;
import muehle.harness.Hosting;
import muehle.harness.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every version's stored data, as the page of its day wrote it, opens whole. */
class FixtureIT extends BrowserCase {
    @ParameterizedTest
    @ValueSource(ints = 1)
    void aFixtureOpensWhole(int version) throws IOException {
        tab.open(Hosting.SUB_PATH, "");
        tab.run("localStorage.muehle = arguments[0];", Visitor.resource("storage-" + version + ".json"));
        assertAllIsThere();
    }

    /** Leaves what the next version's fixture is copied from. */
    @Test
    void whatThePageWritesTodayOpensWhole() throws IOException {
        Visitor.hurry(tab);
        tab.open(Hosting.SUB_PATH, "");
        tab.playAndAwaitReply("d2");
        Visitor.resign(tab);
        tab.click(".opponents [data-value=medium]");
        tab.playAndAwaitReply("d6");
        tab.act("undo");
        Visitor.resign(tab);
        tab.click(".opponents [data-value=human]");
        tab.click("[data-setting=flying]");
        List.of("a7", "a1", "d7", "d1", "g7xa1", "g1").forEach(tab::play);
        tab.act("undo");
        Visitor.go(tab, "learn");
        tab.await("document.documentElement.dataset.position.endsWith('9 9')");
        tab.tap("d2");
        tab.find(".lessons .finished");
        Visitor.go(tab, "settings");
        List.of("dark", "stone", "'100'").forEach(value -> tab.click("[data-value=" + value + "]"));
        Files.writeString(Project.TARGET.resolve("storage.json"), tab.<String>run("return localStorage.muehle;"));
        assertAllIsThere();
    }

    private void assertAllIsThere() {
        tab.reload();
        assertEquals(List.of(), tab.findAll(".notice"));
        assertEquals("WWW...................B. b 6 7", tab.position());
        assertEquals("dark", tab.run("return document.documentElement.dataset.theme;"));
        assertEquals("stone", tab.find(".board").getDomAttribute("data-style"));
        assertEquals("false", tab.find("[data-setting=flying]").getDomAttribute("aria-checked"));
        assertEquals(
                "The change applies from the next game.",
                tab.find(".setup .note").getText());
        tab.act("redo");
        assertEquals("WWW...................BB w 6 6", tab.position());

        Visitor.go(tab, "record");
        assertEquals("1", Visitor.text(tab, "[data-level=easy] .losses dd"));
        assertEquals(
                "With undo or hints: 0 won, 0 drawn, 1 lost", Visitor.text(tab, "[data-level=medium] p:last-child"));
        Visitor.go(tab, "learn");
        tab.find(".lessons .finished");
        Visitor.go(tab, "games");
        assertEquals(2, tab.findAll("[data-action=open]").size());
        tab.findAll("[data-action=open]").get(1).click();
        tab.await("document.querySelector('main .stage')?.textContent.includes('d2')");
    }
}
