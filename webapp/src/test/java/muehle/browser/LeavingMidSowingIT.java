package muehle.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;

import muehle.harness.BrowserCase;
import muehle.harness.Hosting;
import org.junit.jupiter.api.Test;

class LeavingMidSowingIT extends BrowserCase {
    /** Stones that went on falling would write their caption into the other game's status. */
    @Test
    void theStonesStopWhenAnotherGameTakesTheBoard() {
        tab.open(Hosting.FILE, "lang=en&game=nine-mens-morris&view=analysis");
        tab.find("[data-point]");
        tab.run("location.hash = 'lang=en&game=toguz-korgool&view=analysis';");
        tab.click("[data-pit=w9]");
        tab.run("window.left = arguments[0];", tab.find(".board.sowing"));

        tab.run("location.hash = 'lang=en&game=nine-mens-morris&view=analysis';");
        tab.find("[data-point]");

        assertEquals(false, tab.run("return left.classList.contains('sowing');"));
    }
}
