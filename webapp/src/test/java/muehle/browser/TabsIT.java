package muehle.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import muehle.harness.BrowserCase;
import muehle.harness.Hosting;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WindowType;

/** The tabs Train and My games. */
class TabsIT extends BrowserCase {
    private static final String GAMES = """
            const store = (id, mode, link, rest) => localStorage['muehle.games.' + id] =
              JSON.stringify({id, mode, link, time: 1e12 + localStorage.length, ...rest});
            const lost = {result: '0-1', reason: 'resigned'};
            store('a', 'own', 'moves=d2,d6&opponent=hard&side=white', lost);
            store('b', 'table', 'game=mangala&moves=1,1&opponent=human&side=white', {...lost, names: ['Ayşe', 'Jo']});
            store('c', 'table', 'moves=d2,d6,f4&opponent=human&side=white', {names: ['Ada', 'Bo']});
            store('d', 'own', 'moves=d2&opponent=easy&side=black', {});""";

    @Test
    void runningGamesSayWhoseTurnItIsAndPastOnesAreFoundByGameOrName() {
        tab.open(Hosting.SUB_PATH, "view=more");
        tab.run(GAMES);
        Visitor.go(tab, "games");
        assertEquals(List.of("Ada – Bo"), titles(".running-games"));
        assertTrue(Visitor.text(tab, ".running-games .item").endsWith("Bo to move"));

        assertEquals(List.of("Black won · Ayşe – Jo"), found("ayse MANGALA"));
        assertEquals(List.of("Lost · Hard"), found("hard"));
        assertEquals(List.of(), found("hard mangala"));

        tab.act("delete");
        tab.act("restore");
        tab.act("open");
        assertTrue(tab.position().endsWith("b 7 8"), tab.position());
    }

    @Test
    void anOpenRecordAndAnOpenListShowAGameThatEndsInAnotherTab() {
        tab.open(Hosting.SUB_PATH, "view=record");
        tab.find(".empty");
        loseInAnotherTab();
        tab.await("document.querySelector('[data-level=easy] .losses dd')?.textContent === '1'");
        assertEquals(1, tab.findAll("[data-level]").size());

        Visitor.go(tab, "games");
        loseInAnotherTab();
        tab.await("both games", () -> titles(".past-games").size() == 2);
    }

    @Test
    void todayLeadsToItsLessonAndShowsThatItIsDone() {
        tab.open(Hosting.FILE, "view=train");
        tab.click("[data-today=lesson]");
        tab.await("the lesson", () -> tab.status().startsWith("Placing"));
        tab.tap("d2");
        tab.find(".finished[data-lesson=placing]");
        Visitor.go(tab, "train");
        tab.find("[data-today=lesson].done");
        assertTrue(Visitor.text(tab, "[data-nav=learn]").contains("1 of 12"));
    }

    @Test
    void everyScreenOfTheLastReleaseOpensUnderItsTab() {
        Map<String, String> places = Map.ofEntries(
                Map.entry("learn", "train .lessons"),
                Map.entry("puzzles", "train .puzzles"),
                Map.entry("practice", "train [data-action=past-games]"),
                Map.entry("openings", "train .openings"),
                Map.entry("endgames", "train .endgames"),
                Map.entry("analysis", "train .turn-list"),
                Map.entry("setup", "train .set-up"),
                Map.entry("games", "games .past-games"),
                Map.entry("record", "games .sheet > .empty"),
                Map.entry("studies", "games .sheet .empty"),
                Map.entry("settings", "more [data-setting=theme]"),
                Map.entry("help", "more .help"));
        tab.open(Hosting.SUB_PATH, "");
        places.forEach((view, place) -> {
            String[] tabAndPart = place.split(" ", 2);
            tab.run("location.hash = '';");
            tab.find("[data-nav=play][aria-current]");
            tab.run("location.hash = arguments[0];", "view=" + view);
            tab.find("[aria-current][data-nav=" + tabAndPart[0] + "]");
            tab.find("main " + tabAndPart[1]);
        });
    }

    private void loseInAnotherTab() {
        String first = tab.driver().getWindowHandle();
        tab.driver().switchTo().newWindow(WindowType.TAB);
        tab.open(Hosting.SUB_PATH, "opponent=easy&side=white");
        tab.playAndAwaitReply("d2");
        Visitor.resign(tab);
        tab.driver().close();
        tab.driver().switchTo().window(first);
    }

    private List<String> found(String words) {
        tab.find("#search").clear();
        tab.find("#search").sendKeys(words);
        return titles(".past-games");
    }

    private List<String> titles(String list) {
        return tab.run(
                "return [...document.querySelectorAll(arguments[0] + ' strong')].map(e => e.textContent.trim());",
                list);
    }
}
