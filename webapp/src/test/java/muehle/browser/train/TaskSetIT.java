package muehle.browser.train;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import muehle.harness.BrowserCase;
import muehle.harness.Hosting;
import org.junit.jupiter.api.Test;

class TaskSetIT extends BrowserCase {
    private static final String OWN = "........................_w_9_9:d2";

    private void awaitStatus(String start) {
        tab.await(start, () -> tab.status().startsWith(start));
    }

    private void goTo(String address) {
        tab.run("location.hash = arguments[0];", address);
    }

    /** The headings that printing would put on paper. */
    private List<String> printedHeadings() {
        tab.devTools("Emulation.setEmulatedMedia", Map.of("media", "print"));
        List<String> headings = tab.run("return [...document.querySelectorAll('h1, h2, h3, button')]"
                + ".filter(part => part.checkVisibility()).map(part => part.textContent);");
        tab.devTools("Emulation.setEmulatedMedia", Map.of("media", ""));
        return headings;
    }

    @Test
    void aTeacherPicksTasksAndGetsALinkACodeAFrameAndTwoSheets() {
        tab.runBeforeEachPage("window.print = () => {};");
        tab.open(Hosting.SUB_PATH, "lang=en&view=analysis&moves=d2");
        tab.act("tools");
        tab.act("add-to-set");
        tab.act("confirm");
        goTo("lang=en&puzzle=000emrc0f");
        awaitStatus("A flying ending");
        tab.act("add-to-set");
        goTo("lang=en&game=mangala&lesson=again");
        awaitStatus("An extra turn");
        tab.act("add-to-set");
        tab.click(".notice-action");
        tab.click("#earlier1");

        String link = "#puzzles=000emrc0f," + OWN + ",mangala:lesson:again";
        assertTrue(tab.find("[data-share=set]").getDomProperty("value").endsWith(link));
        tab.act("qr");
        tab.find("dialog .qr svg");
        tab.act("close");
        tab.act("embed");
        assertTrue(tab.find("dialog textarea").getDomProperty("value").contains(link + "&amp;lang=en&amp;embed=1"));
        tab.act("close");
        tab.act("print");
        assertEquals(
                List.of("Worksheet", "1. A flying ending", "2. Teacher’s position", "3. An extra turn"),
                printedHeadings());
        tab.act("print-solutions");
        assertEquals(
                List.of("Answer sheet", "1. A flying ending", "2. Teacher’s position", "3. An extra turn"),
                printedHeadings());
    }

    @Test
    void aPupilInAFrameEndsOnTheSummaryAndTheNextStartsAfresh() {
        tab.open(Hosting.SANDBOXED_FRAME, "lang=en&embed=1&puzzles=" + OWN + ",mangala:lesson:again");
        awaitStatus("Teacher’s position");
        tab.play("d2");
        tab.act("redo");
        tab.click("[data-action=redo].primary");
        tab.click("[data-pit=w5][data-mark]");
        tab.await("document.querySelector('[data-action=redo].primary')");
        tab.act("redo");
        tab.find("[data-name=pupil]").sendKeys("<i>Ada</i>");
        assertEquals("""
                <i>Ada</i>
                Solved: 2 of 2. At the first try: 2.
                1. Teacher’s position: solved
                2. An extra turn: solved""", tab.find(".report").getText());

        tab.act("afresh");
        tab.act("confirm");
        awaitStatus("Teacher’s position");
        tab.act("summary");
        assertTrue(tab.find(".report").getText().startsWith("Solved: 0 of 2."));
    }

    @Test
    void aDamagedLinkNamesItsCauseAndTheRestCanBeCopiedIntoTheTeachersSet() {
        tab.open(Hosting.FILE, "lang=en&puzzles=" + OWN + ":d2,mangala:lesson:again");
        awaitStatus("An extra turn");
        assertTrue(tab.find(".notice").getText().startsWith("Left out of this set: no. 1 (turn 2 (d2)"));

        tab.act("share");
        tab.find(".worksheet");
        assertEquals(List.of(), tab.findAll(".solutions, .edits"));
        tab.act("add-to-set");
        tab.click(".notice-action");
        assertEquals("Solution: 5", tab.find(".edits p").getText());

        goTo("lang=en&puzzles=" + "lesson:mill,".repeat(31));
        tab.await("document.querySelector('.notice')?.textContent.includes('a set must have 1 to 30 tasks')");
    }
}
