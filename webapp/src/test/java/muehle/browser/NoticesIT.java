package muehle.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import muehle.app.TranslationFiles;
import muehle.app.route.View;
import muehle.engine.full.Games;
import muehle.harness.BrowserCase;
import muehle.harness.Hosting;
import org.junit.jupiter.api.Test;

/** Messages last as long as their cause, cover nothing, and are never raw keys. */
class NoticesIT extends BrowserCase {
    private static final String COVERED = """
            const row = document.querySelector('.notices').getBoundingClientRect();
            return [...document.querySelectorAll('main, nav')].filter(part => {
                const box = part.getBoundingClientRect();
                return box.bottom > row.top + 1 && box.top < row.bottom - 1
                    && box.right > row.left + 1 && box.left < row.right - 1;
            }).map(part => `${part.tagName} at ${innerWidth}x${innerHeight}`);""";

    @Test
    void aBadLinksMessageCoversNothingAndGoesWithTheNextLink() {
        for (String look : List.of("", "&embed=1")) {
            tab.open(Hosting.FILE, "draw=7" + look);
            tab.find(".notice");
            int[] sizes = {320, 568, 844, 390, 1280, 800, 300, 300};
            for (int i = 0; i < sizes.length; i += 2) {
                tab.resize(sizes[i], sizes[i + 1]);
                assertEquals(List.of(), tab.run(COVERED));
            }
            tab.run("location.hash = 'opponent=human&moves=d2';");
            tab.await("!document.querySelector('.notice')");
        }
    }

    @Test
    void aFileThatAnUpdateHasRemovedBringsTheOfferToReloadUntilItArrives() throws IOException {
        Path file = site.assets("data-lessons").get(0);
        Path away = file.resolveSibling("away");
        tab.open(Hosting.FILE, "");
        Files.move(file, away);
        tab.run("location.hash = 'view=learn';");
        assertEquals("Reload", tab.find(".notice-action").getText());
        assertFalse(tab.find("body").getText().contains("connection"));
        assertEquals(1, tab.takeConsoleErrors().size());

        Files.move(away, file);
        tab.click(".exercise-actions button:not([aria-disabled]):not([hidden])");
        tab.await("!document.querySelector('.notice')");
    }

    @Test
    void helpThatCannotBeLoadedLeavesTheGameOnTheBoardAndOpensOnceItCan() throws IOException {
        Path file = site.assets("explanations-en").get(0);
        Path away = file.resolveSibling("away");
        Files.move(file, away);
        tab.open(Hosting.FILE, "opponent=human&moves=d2");
        tab.run("location.hash = 'view=help';");
        tab.await("document.body.innerText.includes('The data could not be loaded.')");
        tab.find("[data-point=d2][data-stone=white]");
        assertEquals(1, tab.takeConsoleErrors().size());

        Files.move(away, file);
        for (String language : List.of("en", "de")) {
            tab.run("location.hash = 'view=help&lang=" + language + "';");
            tab.await("document.querySelector('.help ol') && document.documentElement.lang === '" + language + "'");
            String rule = TranslationFiles.entries(language).text("help.rules.1");
            assertTrue(tab.find(".help ol").getText().contains(rule));
        }
    }

    @Test
    void aMissingTextIsAnErrorOnTheConsoleAndSoFailsAnyTest() throws IOException {
        Path english = site.assets("i18n-en").get(0);
        Files.writeString(english, Files.readString(english).replace("nav.play", "nav.gone"));
        tab.open(Hosting.FILE, "");
        assertTrue(tab.takeConsoleErrors().toString().contains("There is no text for nav.play"));
    }

    @Test
    void everyScreenOfEveryGameHasItsTextsAlsoWhileTheLastOneStillLoads() {
        tab.open(Hosting.SUB_PATH, "");
        List<String> addresses =
                new ArrayList<>(List.of("game=mangala&lesson=sowing", "view=puzzles", "game=mangala&moves=9"));
        for (View view : View.values()) {
            Games.all().forEach(game -> addresses.add(view.link(game).toString()));
        }
        tab.run("""
                return arguments[0].reduce((before, address) => before.then(() => new Promise(done => {
                    location.hash = address;
                    setTimeout(done, 0);
                })), Promise.resolve());""", addresses);
        tab.open(Hosting.SANDBOXED_FRAME, "embed=1&game=mangala&moves=9");
        assertTrue(tab.find(".notice").getText().contains("is not the number of a pit"));
        assertEquals(List.of(), tab.takeConsoleErrors());
    }
}
