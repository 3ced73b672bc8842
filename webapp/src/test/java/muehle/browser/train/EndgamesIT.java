package muehle.browser.train;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import muehle.harness.BrowserCase;
import muehle.harness.Hosting;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WebElement;

class EndgamesIT extends BrowserCase {
    @Test
    @Tag("main")
    void anEndgameIsPlayedToItsEndAndCountsOnTrain() {
        tab.open(Hosting.FILE, "view=train");
        tab.click("[data-nav=endgames]");
        for (int left = 2; left > 0; left--) {
            awaitStatus("Turns to the win: " + left + ".");
            tab.act("hint");
            awaitStatus("Play ");
            tab.play(tab.status().replaceAll("(?s).*Play (\\S+)\\.", "$1"));
        }
        awaitStatus("Well done!");
        assertEquals("0-1", tab.result());
        tab.open(Hosting.FILE, "view=train");
        assertTrue(tab.find("[data-nav=endgames]").getText().matches("(?s).*1.of.160 done"));
    }

    @Test
    void trainOffersWhatTheChosenGameHas() {
        assertEquals(
                List.of("learn", "puzzles", "endgames", "openings", "analysis", "sets"), entries("nine-mens-morris"));
        assertEquals(List.of("learn", "puzzles", "analysis", "sets"), entries("mangala"));
    }

    @Test
    void theOpeningsAreRankedAndExplained() {
        tab.open(Hosting.FILE, "view=openings&moves=d2,d6");
        tab.await("document.querySelector('.opening-list button')?.textContent.includes('%')");
        String first = tab.find(".opening-list button").getText();
        assertTrue(first.matches("(?s).*[bf]4.*goes wrong in.*A crossing has four ways out.*"), first);
    }

    private List<String> entries(String game) {
        tab.open(Hosting.SUB_PATH, "view=train&game=" + game);
        WebElement list = tab.find(".train :has(> [data-nav=learn])");
        return tab.run("return [...arguments[0].querySelectorAll('[data-nav]')].map(row => row.dataset.nav);", list);
    }

    private void awaitStatus(String words) {
        tab.await(words, () -> tab.status().contains(words));
    }
}
