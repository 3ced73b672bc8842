package muehle.browser.analysis;

import java.nio.file.Path;
import java.util.function.Consumer;
import muehle.browser.Visitor;
import muehle.harness.Tab;

/** What the browser tests of study do again and again. */
public record Student(Tab tab) {
    /** White has three stones, and loses at once unless one flies to g7. */
    static final String THREATENED = "BB......W.....BW..W...B. w 0 0";

    /** Passes through the states of study that no menu leads to, and gives each name to {@code check}. */
    public void everywhere(Consumer<String> check) {
        paste("[White \"A name far too long for a small phone\"] " + THREATENED + " c3-c4 {A note} g4-g7xc4"
                + "\n\n[White \"Bo\"]\n1. d2 d2");
        tab.click(".choices li:nth-child(2) button");
        tab.await("document.querySelector('.input-error:not(.fine):not(:empty)')");
        check.accept("a refused import");
        tab.click(".choices button");
        awaitAnalysisBoard();
        tab.act("review");
        tab.find("[data-review=done]");
        check.accept("a review's moments");
        tab.act("verdicts");
        awaitValues();
        check.accept("a review");
        tab.act("better");
        tab.click(".side-line button");
        for (String dialog : new String[] {"share", "edit", "tools", "play-on"}) {
            tab.act(dialog);
            check.accept(dialog);
            tab.act("close");
        }
        awaitValues();
        check.accept("a side line");
        tab.act("practise");
        tab.act("reveal");
        check.accept("a mistake to mend");
        tab.run("location.hash = 'view=openings&lang=' + document.documentElement.lang;");
        tab.find(".opening-list button");
        check.accept("the openings");
        tab.act("analyse");
        tab.act("set-up");
        tab.act("clear");
        check.accept("a set-up");
        tab.run("location.hash = 'view=endgames&endgame=7v4-win&lang=' + document.documentElement.lang;");
        tab.find(".endgames .method:not(:empty)");
        check.accept("an endgame");
    }

    void choose(String entry) {
        Visitor.go(tab, entry);
    }

    void paste(String record) {
        choose("import");
        tab.run("arguments[0].value = arguments[1];", tab.find("dialog textarea"), record);
        tab.act("confirm");
    }

    void upload(Path file) {
        choose("import");
        tab.find("dialog textarea");
        tab.findAll("dialog input[type=file]")
                .get(0)
                .sendKeys(file.toAbsolutePath().normalize().toString());
    }

    void awaitAnalysisBoard() {
        tab.await("!document.querySelector('dialog') && document.querySelector('.turn-list')");
    }

    /** Picks an entry of the analysis board's menu. */
    void use(String tool) {
        tab.act("tools");
        tab.click("dialog [data-action=" + tool + "]");
    }

    void awaitPosition(String position) {
        tab.await(position, () -> position.equals(tab.position()));
    }

    void awaitValues() {
        tab.await("document.querySelector('.value-list[aria-busy=false] button')");
    }

    String text(String selector) {
        return tab.run("return arguments[0].textContent;", tab.find(selector));
    }

    String label(String point) {
        return tab.find("[data-point=" + point + "]").getDomAttribute("aria-label");
    }
}
