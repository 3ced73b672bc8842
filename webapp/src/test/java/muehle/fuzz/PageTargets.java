package muehle.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import muehle.app.FakeHistory;
import muehle.app.Hands;
import muehle.app.Host;
import muehle.app.Links;
import muehle.app.MemoryValues;
import muehle.app.Rig;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.app.route.View;
import muehle.app.train.SetRig;
import muehle.engine.full.Games;
import muehle.engine.game.State;
import muehle.engine.game.Variant;
import muehle.engine.games.nine.NineMensMorris;

/** Texts that reach a page. The page must show just what the text says, or refuse it and change nothing. */
final class PageTargets {
    private static final String POSITION = EngineTargets.MOVING.replace(' ', '_');

    private PageTargets() {}

    static List<Target> all() {
        return List.of(
                Target.ofText("links", PageTargets::link, PageTargets::someLinks),
                Target.ofText("messages", PageTargets::message, PageTargets::someMessages),
                Target.ofText(
                        "typing", PageTargets::typed, () -> List.of("d2\nB4\nd1\nf4\nd3 × b4\n3\n76", "d2–d3xa1")),
                Target.ofText("move-links", MoveLinks::check, MoveLinks::seeds),
                Target.ofText("storage", StoredData::check, StoredData::seeds));
    }

    private static void link(String fragment) {
        Rig own = Rig.open("").tap("d2");
        Map<String, String> stored = Map.copyOf(own.storage.values);
        Rig page = own.otherTab(fragment);
        Described link = Described.of(new FakeHistory(fragment).address());
        boolean refused = !page.notices.isEmpty();
        if (refused) {
            link.assertRefusable();
        }
        if (View.of(page.app.router().address()) == View.TABLE) {
            assertEquals("", page.turns(), "an empty table");
        } else if (refused
                || !link.hasAny(String.join(" ", Link.TERMS) + " position moves")
                || View.of(page.app.router().address()) == View.BY_LINK) {
            assertEquals(
                    page.play.match().game().variant().equals(NineMensMorris.VARIANT) ? "d2" : "",
                    page.turns(),
                    "the saved game");
        } else {
            link.assertPlayedOn(page);
        }
        assertShort(page);
        assertEquals(stored, own.storage.values, "no link touches what is stored");
        if (link.hasAny("puzzles")) {
            set(fragment);
        }
    }

    private static void set(String fragment) {
        MemoryValues storage = new MemoryValues();
        SetRig pupil = new SetRig(storage).open(fragment);
        pupil.page.notices.forEach(Refusals::assertShort);
        assertEquals(Map.of(), storage.values, "opening a set stores nothing");
        pupil.assertSolvable();
    }

    private static List<String> someLinks() {
        return List.of(
                "opponent=hard&side=black&flying=off&draw=100&lang=tr&theme=dark&embed=1",
                "position=" + POSITION + "&moves=a7-d7",
                "view=endgames&endgame=4v3-hold",
                "moves=" + EngineTargets.OPENING.replace(" ", "%2C"),
                "game=mangala&opponent=adaptive&strength=7&moves=3,6,1",
                "puzzles=000emrc0f,mangala:lesson:again," + POSITION + ":flying=off:a7-d7,nothing",
                "game=toguz-korgool&moves=7,5&view=analysis&result=1-0&reason=resigned");
    }

    private static void message(String json) {
        Rig frame = new Rig(new MemoryValues(), new FakeHistory("opponent=human&moves=g1"), true, 1);
        List<Json> posted = new ArrayList<>();
        Host host = new Host(frame.play, frame.app.links(), posted::add);
        host.report();
        Link message = host.read(json);
        if (message != null) {
            host.load(message);
        }
        host.report();
        if (message == null || !frame.notices.isEmpty() || Links.isAboutLook(message)) {
            assertEquals("g1", frame.turns());
            assertEquals(1, posted.size());
        } else if (View.of(message) == View.PLAY) {
            parameters(json, message).assertPlayedOn(frame);
            assertEquals(frame.position(), posted.get(1).text("position"));
            assertEquals(frame.play.match().game().turns(), posted.get(1).texts("moves"));
        }
        if (message != null && !frame.notices.isEmpty()) {
            parameters(json, message).assertRefusable();
        }
        assertShort(frame);
    }

    /** Texts and lists of them as another JSON reader finds them; other values as the page has put them into words. */
    private static Described parameters(String json, Link message) {
        Map<String, String> parameters = new HashMap<>();
        JsonObject fields = JsonParser.parseString(json).getAsJsonObject();
        for (String name : Stream.of(Link.MATCH, Link.LOOK, List.of("view", "puzzle", "puzzles", "lesson"))
                .flatMap(List::stream)
                .toList()) {
            JsonElement value = fields.get(name);
            String text = String.valueOf(value);
            boolean plain = text.matches("\"[\\w./-]*\"|\\[(\"[\\w-]+\",?)+]") && !text.matches(".*(true|false).*");
            parameters.put(name, plain ? text.replaceAll("[\\[\\]\"]", "") : message.get(name));
        }
        parameters.values().removeIf(String::isEmpty);
        return new Described(parameters);
    }

    private static List<String> someMessages() {
        String load = "{\"source\":\"muehle\",\"type\":\"load\",";
        return List.of(
                load + "\"opponent\":\"easy\",\"moves\":[\"d2\",\"b4\"],\"flying\":false,\"draw\":100,\"embed\":1}",
                load + "\"position\":\"" + POSITION + "\",\"lang\":\"de\",\"theme\":\"dark\",\"side\":\"black\"}",
                load + "\"game\":\"mangala\",\"moves\":[3,6,1],\"opponent\":\"adaptive\",\"strength\":7}",
                load + "\"game\":\"toguz-korgool\",\"moves\":\"7,5\",\"view\":\"analysis\",\"turn\":1}");
    }

    /** A line plays one turn at most: itself if it is a legal one, and never one that it does not name. */
    private static void typed(String lines) {
        for (Variant game : Games.all()) {
            Rig page = Rig.open("opponent=human&game=" + game.id());
            lines.lines().forEach(line -> {
                State before = page.play.match().game();
                boolean whole =
                        before.legalTurns().contains(line) && !page.play.input().isHalfMade();
                page.play.type(line);
                State after = page.play.match().game();
                if (whole || !after.equals(before)) {
                    assertEquals(before, after.upTo(after.length() - 1));
                    String place = after.lastTurn().replaceFirst(".*[-x]", "");
                    String named = line.toLowerCase(Locale.ROOT).replaceAll("[\\x00- ]", "");
                    assertTrue(whole ? after.lastTurn().equals(line) : named.contains(place), after.lastTurn());
                }
                Hands.assertShows(after, page.play);
                assertShort(page);
            });
        }
    }

    private static void assertShort(Rig page) {
        Refusals.assertShort(page.status());
        page.notices.forEach(Refusals::assertShort);
    }
}
