package muehle.browser.learn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.deque.html.axecore.selenium.AxeBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import muehle.engine.learn.Answer;
import muehle.engine.learn.Kind;
import muehle.engine.learn.Lesson;
import muehle.engine.learn.Puzzle;
import muehle.engine.learn.Task;
import muehle.engine.notation.PositionText;
import muehle.harness.BrowserCase;
import muehle.harness.Hosting;
import muehle.harness.Project;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class LearnIT extends BrowserCase {
    private final List<Lesson> lessons = Lesson.parseAll(data("lessons.txt"));
    private final Puzzle puzzle = Puzzle.parseAll(data("puzzles.txt")).stream()
            .filter(any -> any.kind() == Kind.BLOCKADE)
            .findFirst()
            .orElseThrow();

    LearnIT() throws IOException {}

    private static String data(String name) throws IOException {
        return Files.readString(Project.ROOT.resolve("static/data").resolve(name));
    }

    private void awaitBoard(Task task) {
        String position = PositionText.format(task.game().position());
        tab.await(position, () -> tab.position().equals(position));
        tab.awaitComputer();
    }

    private void solve(Task task) {
        for (Task step = task; step != null; step = step.intended().next()) {
            awaitBoard(step);
            tab.play(step.intended().turn().toString());
        }
        assertTrue(tab.status().startsWith("Well done!"), tab.status());
    }

    private void awaitAnnouncement(String words) {
        tab.await("[...document.querySelectorAll('[aria-live]')].some(said => said.textContent.includes('" + words
                + "'))");
    }

    @Test
    @Tag(FIREFOX)
    void aNewcomerTakesTheOfferLearnsTheRulesAndPlays() {
        tab.open(Hosting.FILE, "lang=en");
        tab.act("learn");
        for (Lesson lesson : lessons.subList(0, 6)) {
            solve(lesson.task());
            tab.act("redo");
        }
        solve(lessons.get(6).task());
        assertEquals(7, tab.findAll(".lessons .finished").size());
        tab.act("to-play");
        assertEquals("........................ w 9 9", tab.position());
        assertFalse(tab.findAll("[data-action=learn]").get(0).isDisplayed());
    }

    @Test
    void theOfferStaysAwayOnceDismissed() {
        tab.open(Hosting.SUB_PATH, "");
        tab.act("dismiss-offer");
        tab.reload();
        assertFalse(tab.findAll("[data-action=learn]").get(0).isDisplayed());
    }

    @Test
    void aPuzzleIsFailedRetriedAndSolvedByKeyboardAndEachTurnIsAnnounced() {
        tab.open(Hosting.SUB_PATH, "puzzle=" + puzzle.id());
        awaitBoard(puzzle.task());
        Answer wrong = puzzle.task().answers().stream()
                .filter(answer -> !answer.verdict().isRight())
                .findFirst()
                .orElseThrow();
        tab.find("#turn").sendKeys(wrong.turn().toString(), Keys.ENTER);
        assertTrue(tab.status().contains(wrong.line().get(0).toString()), tab.status());
        tab.awaitComputer();
        tab.press("u", Keys.ENTER);
        for (Task step = puzzle.task(); step != null; step = step.intended().next()) {
            awaitBoard(step);
            if (step.game().lastTurn() != null) {
                awaitAnnouncement(step.game()
                        .lastTurn()
                        .toString()
                        .substring(step.game().lastTurn().isPlacement() ? 0 : 3));
            }
            tab.press(step.intended().turn().toString(), Keys.ENTER);
        }
        assertTrue(tab.status().contains("shut in"), tab.status());
        tab.reload();
        assertEquals("Retry failed (1)", tab.find("[data-action=retry-failed]").getText());
    }

    @Test
    void theLinkOfAPuzzleEmbedsAndTheOneFileHasThePuzzlesToo() {
        tab.open(Hosting.ONE_FILE, "puzzle=daily");
        tab.awaitComputer();
        String daily = tab.position();
        tab.act("share-puzzle");
        String address = tab.find("dialog input").getDomProperty("value");
        String link = address.substring(address.indexOf('#') + 1);
        tab.act("embed");
        assertTrue(tab.find("dialog textarea").getDomProperty("value").contains(link));
        assertNotEquals("puzzle=daily", link);

        tab.open(Hosting.SANDBOXED_FRAME, link + "&embed=1");
        tab.awaitComputer();
        assertEquals(daily, tab.position());
        assertFalse(tab.findAll(".puzzles").get(0).isDisplayed());
    }

    @Test
    void axeFindsNothingAndNoLanguageOverflowsANarrowPhone() {
        tab.resize(320, 640);
        for (String screen : List.of("lesson=running", "puzzle=" + puzzle.id())) {
            for (String language : List.of("en", "de", "tr", "fr")) {
                tab.emulate(Map.of("prefers-color-scheme", language.equals("de") ? "dark" : "light"));
                tab.open(Hosting.SUB_PATH, screen + "&lang=" + language);
                tab.awaitComputer();
                assertEquals(
                        List.of(),
                        tab.run(
                                "return [document.documentElement, ...document.querySelectorAll('.side .button, .side .card')]"
                                        + ".filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.textContent);"),
                        screen + " " + language);
                if (language.equals("en") || language.equals("de")) {
                    assertEquals(
                            List.of(),
                            new AxeBuilder()
                                    .setLegacyMode(true)
                                    .analyze(tab.driver())
                                    .getViolations());
                }
            }
        }
    }
}
