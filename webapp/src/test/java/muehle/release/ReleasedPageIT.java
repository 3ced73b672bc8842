package muehle.release;

import static muehle.release.Released.expect;
import static muehle.release.Released.perform;
import static muehle.release.Released.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import muehle.harness.BrowserCase;
import muehle.harness.HostedSite;
import muehle.harness.Hosting;
import org.junit.jupiter.api.Test;

/** The links, hooks and messages of release 1.0.0, used as a host page or a script would use them. */
class ReleasedPageIT extends BrowserCase {
    /** A link, what is then tapped or pressed, and what must hold. */
    private static final String LINKS = """
            opponent=easy&side=black&lang=de&theme=dark | | position.endsWith('b 8 9') && html.lang === 'de' && html.dataset.theme === 'dark'
            opponent=human&moves=d2,d6&lang=tr&theme=light&unknown=1 | f4 | position === '....B........W.....W.... b 7 8' && html.lang === 'tr' && html.dataset.theme === 'light'
            opponent=human&position=W..W..W..........B..B..B_w_0_0_49&flying=on&draw=50&lang=fr | a7 d2 | result === '1/2-1/2' && html.lang === 'fr'
            opponent=human&position=W..W..W..........B..B..B_w_0_0_49&flying=off&draw=100 | a7 d7 g1 | result === '*' && points('[data-mark=target]') === 'd1 g4'
            opponent=medium&moves=d2&embed=1&lang=en | | position.endsWith('b 8 9') && thinking === 'false' && !shown('nav').length && shown('[data-action=undo],[data-action=hint],[data-action=new-game]').length === 3
            opponent=human&moves=d2,d6&view=analysis | | position === '....B..............W.... w 8 8' && shown('.turn-list').length
            lesson=mill&embed=1 | | position === 'WW........B.........B... w 7 7'
            puzzle=000emrc0f | | position === '...W......W.BBB..WW...W. w 0 0'
            puzzle=daily | | !position.endsWith('9 9')
            opponent=nobody | | says('nobody') && points('').length && !stored().settings && !stored().game && !stored().records
            """;

    /** One game, step by step. */
    private static final String HOOKS = """
            | shown('[data-point]').length === 24 && points('[data-stone=white]') === 'a4 a7 d7 g4' && shown('[data-stone=empty]').length === 17
            | points('[data-mark=movable]') === 'a4 d7 g4' && shown('[data-action=undo][aria-disabled=true]').length
            | document.querySelector('[role=status]').textContent && result === '*' && thinking === 'false'
            g4 | points('[data-mark=selected]') === 'g4' && points('[data-mark=target]') === 'f4 g1 g7'
            g7 | points('[data-mark=takeable]') === 'a1 c3 d3' && points('[data-stone=white]') === 'a4 a7 d7 g7' && position === 'WW.......W....WBB....B.. w 0 0'
            a1 | result === '1-0' && position === 'WWW......W.....BB....... b 0 0' && points('[data-stone=black]') === 'c3 d3'
            undo | result === '*' && position === 'WW.......W....WBB....B.. w 0 0'
            a4 b4 undo redo | position === 'WW........W...WBB....B.. b 0 0' && shown('[data-action=hint]').length
            resign cancel | result === '*'
            resign confirm | result === '1-0'
            """;

    /** What the parent loads, what is then tapped or pressed in the frame, and what the frame posts. */
    private static final String MESSAGES = """
            | | ready ........................ w 9 9 [] *
            | d2 | turn ...................W.... b 8 9 [d2] *
            | undo | position ........................ w 9 9 [] *
            moves: ['d2', 'd6'] | | position ....B..............W.... w 8 8 [d2,d6] *
            lang: 'de', theme: 'dark' | f4 | turn ....B........W.....W.... b 7 8 [d2,d6,f4] *
            | new-game confirm | position ........................ w 9 9 [] *
            position: 'W..W..W..........B..B..B_w_0_0_49', flying: 'off', draw: '100' | | position W..W..W..........B..B..B w 0 0 [] *
            moves: ['d2', 'd2'] | a7 d7 | turn .W.W..W..........B..B..B b 0 0 [a7-d7] *
            position: 'WW.......W....WBB....B.._w_0_0', opponent: 'hard', side: 'black' | | position WW.......W....WBB....B.. w 0 0 [] *; turn WWW… b 0 0 [g4-g7x…] 1-0; end WWW… b 0 0 [g4-g7x…] 1-0
            """;

    @Test
    void everyLinkParameterKeepsItsMeaning() {
        for (String[] row : rows(LINKS)) {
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
    void theHooksFollowAGame() {
        tab.open(Hosting.FILE, "opponent=human&position=WW.......W....WBB....B.._w_0_0");
        for (String[] row : rows(HOOKS)) {
            perform(tab, row[0]);
            expect(tab, row[1]);
        }
    }

    @Test
    void aFrameAndItsParentKeepTheirMessages() {
        tab.driver().get(site.publish("/host.html", """
                <!doctype html><title>Host</title>
                <script>heard = []; onmessage = ({data}) => data.source === 'muehle' && heard.push(data);</script>
                <iframe sandbox=allow-scripts width=420 height=600 src='%s#embed=1&opponent=human'></iframe>
                """.formatted(HostedSite.PATH)));
        for (String[] row : rows(MESSAGES)) {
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

    /** The computer may take whichever stone it likes. */
    private static String withAnyCapture(String message) {
        return message.replaceFirst("WWW\\S+(.*x)..", "WWW…$1…");
    }
}
