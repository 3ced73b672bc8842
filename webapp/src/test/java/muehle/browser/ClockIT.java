package muehle.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import muehle.harness.BrowserCase;
import muehle.harness.Hosting;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.support.ui.Select;

class ClockIT extends BrowserCase {
    @Test
    void aCustomClockRunsAgainstTheComputerWaitsAfterAReloadAndEndsTheGame() throws IOException {
        tab.runBeforeEachPage("const now = Date.now; window.ahead = 0; Date.now = () => now() + ahead;");
        tab.resize(390, 844);
        tab.open(Hosting.SUB_PATH, "");
        tab.act("new-game");
        new Select(tab.find("[data-setting=clock]")).selectByValue("custom");
        enter("minutes", "0.5");
        tab.act("confirm");
        assertTrue(tab.find(".terms .warning").getText().contains("1 to 180 minutes"));
        assertEquals(List.of(), Visitor.faults(tab, "the sheet"));
        enter("minutes", "7");
        enter("increment", "4");
        tab.act("confirm");
        assertEquals("7:00", Visitor.text(tab, "[data-clock=white]"));

        tab.playAndAwaitReply("d2");
        assertEquals("7:04", Visitor.text(tab, "[data-clock=black]"));
        tab.find("[data-clock=white].running");
        Visitor.go(tab, "more");
        tab.run("ahead += 7 * 60000;");
        tab.click("nav a, nav button");
        resume();
        tab.run("document.dispatchEvent(new Event('visibilitychange', {bubbles: true})); ahead += 7 * 60000;");
        resume();
        tab.reload();
        resume();
        tab.run("ahead = 7 * 60000;");
        tab.await("the end", () -> tab.status().contains("You ran out of time."));
        assertEquals("0-1", tab.result());

        Visitor.chooseLevel(tab, "unbeatable");
        assertEquals("7:00", tab.find("[data-clock=white]").getText());
        assertFalse(tab.findAll("[data-clock=black]").get(0).isDisplayed());
    }

    @Test
    void theScoreAgainstALevelStaysOnOneLineOnADesk() {
        tab.resize(1280, 800);
        tab.open(Hosting.SUB_PATH, "");
        tab.playAndAwaitReply("d2");
        Visitor.resign(tab);
        tab.act("new-game");
        WebElement score = tab.find(".levels .figure");
        assertEquals("Won 0 of 1", score.getText());
        Long lines = tab.run(
                "const text = new Range(); text.selectNodeContents(arguments[0]); return text.getClientRects().length;",
                score);
        assertEquals(1, lines);
    }

    private void resume() {
        tab.await("the pause", () -> tab.status().contains("paused"));
        tab.act("pause");
        tab.find("[data-clock=white].running");
    }

    private void enter(String setting, String text) {
        WebElement field = tab.find("[data-setting=" + setting + "]");
        field.clear();
        field.sendKeys(text);
    }
}
