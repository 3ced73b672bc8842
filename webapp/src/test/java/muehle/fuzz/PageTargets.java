package muehle.fuzz;

import static muehle.fuzz.Refusals.attempt;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import muehle.app.FakeHistory;
import muehle.app.Host;
import muehle.app.MemoryValues;
import muehle.app.Rig;
import muehle.app.json.Json;
import muehle.app.learn.Progress;
import muehle.app.link.GameId;
import muehle.app.study.Study;
import muehle.engine.learn.Puzzle;
import muehle.engine.nine.NineMensMorris;
import muehle.engine.rules.Game;
import muehle.engine.rules.Turn;
import muehle.engine.search.Level;

/** The parsers of the application, each inside a whole page on fakes, which must go on working. */
final class PageTargets {
    private static final String KEY = "muehle";
    private static final int TODAY = 20_000;
    private static final String POSITION = EngineTargets.MOVING.replace(' ', '_');

    private PageTargets() {}

    static List<Target> all() {
        return List.of(
                Target.ofText("links", PageTargets::link, PageTargets::someLinks),
                Target.ofText("messages", PageTargets::message, PageTargets::someMessages),
                Target.ofText("storage", PageTargets::stored, PageTargets::someData),
                Target.ofText("typing", PageTargets::typed, () -> List.of("d2\nB4\nd1\nf4\nd3 × b4", "d2–d3xa1")));
    }

    /** No link touches what is stored. */
    private static void link(String fragment) {
        Rig own = Rig.open("").tap("d2");
        String stored = own.storage.get(KEY);

        assertWorks(own.otherTab(fragment));

        assertEquals(stored, own.storage.get(KEY));
    }

    private static List<String> someLinks() {
        return List.of(
                "opponent=hard&side=black&flying=off&draw=100&lang=tr&theme=dark&embed=1",
                "position=" + POSITION + "&moves=a7-d7",
                "moves=" + EngineTargets.OPENING.replace(" ", "%2C"));
    }

    private static void message(String json) {
        Rig frame = new Rig(new MemoryValues(), new FakeHistory("opponent=human"), true, 1);

        Host host = new Host(frame.play, frame.app.links(), Json::toString, "");
        Optional.ofNullable(host.read(json)).ifPresent(host::load);
        host.report();
        assertWorks(frame);
    }

    private static List<String> someMessages() {
        String load = "{\"source\":\"muehle\",\"type\":\"load\",";
        return List.of(
                load + "\"opponent\":\"easy\",\"moves\":[\"d2\",\"b4\"],\"flying\":false,\"draw\":100,\"embed\":1}",
                load + "\"position\":\"" + POSITION + "\",\"lang\":\"de\",\"theme\":\"dark\",\"side\":\"black\"}");
    }

    /** The text is found in storage by one page, and imported as a file by another. */
    private static void stored(String text) {
        MemoryValues storage = new MemoryValues();
        storage.put(KEY, text);
        Rig page = Rig.open(storage, "");
        Study pageStudy = study(page);
        Progress pageProgress = new Progress(page.app.store());
        if (!page.notices.isEmpty()) {
            assertTrue(storage.values.containsValue(text), "what cannot be read is kept");
        }
        readEverything(page, pageStudy, pageProgress);

        Rig importer = Rig.open("");
        Study study = study(importer);
        Progress progress = new Progress(importer.app.store());
        attempt(() -> importer.app.store().checkImport(text)).ifPresent(importer.app::importData);
        readEverything(importer, study, progress);
    }

    private static void readEverything(Rig page, Study study, Progress progress) {
        for (Level level : Level.values()) {
            page.app.records().against(GameId.NINE_MENS_MORRIS, level);
        }
        page.app.pastGames().all().forEach(game -> study.open(game, false));
        assertTrue(progress.streak(TODAY) >= 0 && progress.grade() >= 1 && progress.grade() <= Puzzle.HARDEST);
        page.play.undo();
        page.play.redo();
        assertWorks(page);
    }

    /** What a page has stored after one finished game, with another under way. */
    private static List<String> someData() {
        Rig page = Rig.open("");
        study(page);
        page.tap("d2").answer().play.resign();
        new Progress(page.app.store()).dismissOffer();
        page.play.newGame();
        page.tap("b4").answer();
        return List.of(page.app.store().export());
    }

    private static void typed(String lines) {
        Rig page = Rig.open("opponent=human");
        lines.lines().forEach(line -> {
            page.play.type(line);
            assertWorks(page);
        });
    }

    private static Study study(Rig page) {
        return new Study(page.app, notice -> page.notices.add(Rig.say(notice)), () -> 0);
    }

    private static void assertWorks(Rig page) {
        Game game = NineMensMorris.game(page.play.match().game());
        Game replayed = Game.from(game.rules(), game.startPosition());
        for (Turn turn : game.turns()) {
            replayed = replayed.play(turn);
        }
        assertEquals(game.position(), replayed.position());
        Refusals.assertShort(page.status());
        page.notices.forEach(Refusals::assertShort);
    }
}
