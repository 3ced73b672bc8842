package muehle.release;

import static muehle.release.Released.expect;
import static muehle.release.Released.perform;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import muehle.harness.BrowserCase;
import muehle.harness.HostedSite;
import muehle.harness.Hosting;
import org.junit.jupiter.api.Test;

/** The links, hooks and messages of release 1.0.0, used as a host page or a script would use them. */
class ReleasedPageIT extends BrowserCase {
    @Test
    void everyLinkParameterKeepsItsMeaning() throws IOException {
        for (String[] row : rows("links.txt")) {
            tab.open(Hosting.FILE, row[0]);
            perform(tab, row[1]);
            expect(tab, row[2]);
        }
    }

    @Test
    void aLinkedGameOutlastsAReloadAndCountsAgainstItsLevel() {
        for (String level : List.of("easy", "medium", "hard", "master")) {
            tab.open(Hosting.FILE, "side=white&opponent=" + level);
            tab.tap("d2");
            if (level.equals("easy")) {
                tab.reload();
            }
            expect(tab, "points('[data-stone=white]') === 'd2'");
            perform(tab, "resign confirm");
            expect(tab, "stored().records?.['nine-mens-morris']." + level + "?.losses === 1");
        }
    }

    @Test
    void theHooksFollowAGame() throws IOException {
        tab.open(Hosting.FILE, "opponent=human&position=WW.......W....WBB....B.._w_0_0");
        for (String[] row : rows("hooks.txt")) {
            perform(tab, row[0]);
            expect(tab, row[1]);
        }
    }

    @Test
    void aFrameAndItsParentKeepTheirMessages() throws IOException {
        tab.driver().get(site.publish("/host.html", """
                <!doctype html><title>Host</title>
                <script>heard = []; onmessage = ({data}) => data.source === 'muehle' && heard.push(data);</script>
                <iframe sandbox=allow-scripts width=420 height=600 src='%s#embed=1&opponent=human'></iframe>
                """.formatted(HostedSite.PATH)));
        for (String[] row : rows("messages.txt")) {
            if (!row[0].isEmpty()) {
                tab.run("frames[0].postMessage({source: 'muehle', type: 'load', " + row[0] + "}, '*');");
            }
            tab.driver().switchTo().frame(0);
            perform(tab, row[1]);
            tab.driver().switchTo().defaultContent();
            List<String> expected = List.of(row[2].split("; "));
            tab.await("heard.length >= " + expected.size());
            List<String> heard = tab.run(
                    "return heard.splice(0).map(m => `${m.type} ${m.position} [${m.moves.join()}] ${m.result}`);");
            assertEquals(
                    expected, heard.stream().map(ReleasedPageIT::withAnyCapture).toList(), row[0] + row[1]);
        }
    }

    /** The cells of a table's lines, after its heading. */
    private static List<String[]> rows(String file) throws IOException {
        return Released.text(file)
                .lines()
                .skip(1)
                .map(line -> line.split(" *\\| *", -1))
                .toList();
    }

    /** The computer may take whichever stone it likes. */
    private static String withAnyCapture(String message) {
        return message.replaceFirst("WWW\\S+(.*x)..", "WWW…$1…");
    }
}
