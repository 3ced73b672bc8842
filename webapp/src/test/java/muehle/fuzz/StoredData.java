package muehle.fuzz;

import static muehle.fuzz.Refusals.attempt;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import muehle.app.Hands;
import muehle.app.ManualScheduler;
import muehle.app.MemoryValues;
import muehle.app.Rig;
import muehle.app.analysis.Study;
import muehle.app.friend.Correspondence;
import muehle.app.friend.FriendGame;
import muehle.app.history.Mistake;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.app.migration.Version1;
import muehle.app.play.MatchSummary;
import muehle.app.play.Play;
import muehle.app.play.Seat;
import muehle.app.play.Seats;
import muehle.app.play.TableTerms;
import muehle.app.play.TimeControl;
import muehle.app.route.View;
import muehle.app.settings.Setting;
import muehle.app.store.Store;
import muehle.app.train.LearnRig;
import muehle.app.train.Progress;
import muehle.app.train.SetRig;
import muehle.app.train.StoredSets;
import muehle.engine.full.Games;
import muehle.engine.game.Ladder;
import muehle.engine.game.Result;
import muehle.engine.game.State;
import muehle.engine.game.Variant;
import muehle.engine.puzzle.Puzzle;
import muehle.engine.rules.Side;
import muehle.engine.search.Level;

/** The stored value, as a page with every section finds it, and as another imports it from a file. */
final class StoredData {
    private static final String KEY = "muehle";
    private static final int TODAY = 20_000;

    private final Rig page;
    private final Study study;
    private final Progress progress;
    private final StoredSets sets;

    private StoredData(MemoryValues storage) {
        page = Rig.open(storage, "");
        study = new Study(page.app, notice -> page.notices.add(Rig.say(notice)), () -> TODAY);
        progress = new Progress(page.app.store());
        sets = new StoredSets(page.app.store(), page.scheduler);

        page.screens = view -> {
            if (view == View.ANALYSIS) {
                study.address().follow();
            } else if (view == View.PRACTICE) {
                study.quiz().follow();
            }
        };
    }

    static void check(String text) {
        MemoryValues storage = stored(text);
        String main = storage.get(KEY);
        StoredData finder = new StoredData(storage);
        finder.page.app.settings().set(Setting.THEME, "light");
        finder.page.app.settings().set(Setting.THEME, "dark");
        if (finder.page.notices.isEmpty() && finder.page.warning().isEmpty()) {
            assertKept(main, storage.get(KEY));
        } else if (main.equals(storage.get(KEY))) {
            assertTrue(Json.parse(text).count("version") > 2, "only a newer version's data stops saving");
        } else {
            // Damage that the migration passes on is found after it.
            MemoryValues migrated = stored(text);
            new Store(migrated, new Version1(Rig.GAMES, new ManualScheduler()), notice -> {}).refresh();
            String copy = storage.get(KEY + ".damaged.1");
            assertTrue(
                    stored(text).values.containsValue(copy) || migrated.values.containsValue(copy),
                    "what cannot be read is set aside");
        }
        finder.openEverything();

        StoredData importer = new StoredData(new MemoryValues());
        Optional<Json> checked = attempt(() -> importer.page.app.store().checkImport(text));
        assertEquals(Map.of(), importer.page.storage.values);
        if (checked.isPresent()) {
            importer.page.app.importData(checked.get());
            assertKept(text, importer.page.app.store().export());
            assertEquals(List.of(), importer.page.notices);
            importer.openEverything();
        }
    }

    /** For each game, what a page stores of each kind of match, of a mistake and of a study. */
    static List<String> seeds() {
        return Games.all().stream()
                .map(game -> new StoredData(new MemoryValues()).fill(game))
                .toList();
    }

    private String fill(Variant game) {
        page.app.router().go(Link.of(game));
        for (String opponent : List.of("easy", Ladder.ID)) {
            page.play.newGame(new Seats(Side.BLACK, Seat.named(opponent)));
            page.answer().play.resign();
        }
        page.play.newGame(new Seats(Side.WHITE, Seat.named("unbeatable")), new TimeControl(7, 4));
        page.play.end(new Result(null, Result.AGREED));
        page.play.newGame();
        page.play.type(page.play.match().game().legalTurns().get(0));
        page.app.router().go(Link.of(game).with("opponent", "easy"));
        page.play.newGame(new Seats(Side.BLACK, new Seat(Level.EASY)));
        page.answer();
        LearnRig.fill(progress, game, TODAY);
        SetRig.fill(sets);

        Correspondence byLink = new Correspondence(page.app);
        byLink.open(Link.of(game).with("opponent", "friend"), new Json());
        byLink.type(byLink.current().game().legalTurns().get(0));
        State played = page.play.match().game();
        String start = Link.to(played.upTo(0)).toString();
        String better = played.upTo(0).legalTurns().get(1);
        study.mistakes().keep(played, "", List.of(new Mistake(start, played.lastTurn(), better, true, true)), TODAY);
        page.app.startTable(game, new TableTerms("Ada", "Bo", TimeControl.parse("3+2"), true, true));
        study.open(played);
        study.save("A study");
        return page.app.store().export();
    }

    private void openEverything() {
        page.app.matches().finished().forEach(game -> study.open(game, false));
        assertTrue(SetRig.isSound(sets));
        study.studies().all().forEach(study::open);
        progress.endgames().names().forEach(progress.endgames()::flag);
        assertTrue(progress.openings() >= 0);
        for (Variant game : Games.all()) {
            assertTrue(progress.streak(game, TODAY) >= 0
                    && progress.grade(game) >= 1
                    && progress.grade(game) <= Puzzle.HARDEST);
        }
        for (MatchSummary summary : page.app.matches().running()) {
            FriendGame game = FriendGame.of(page.app.matches().find(summary.id()));
            Refusals.assertShort(
                    (game == null ? "" : game.stage()) + " " + summary.seats().names());
        }
        for (Variant game : Games.all()) {
            Setting.OPPONENT.choices().forEach(opponent -> page.app.records().against(game, opponent));
            page.app.router().go(View.PRACTICE.link(game));
            int strength = page.app.records().ratings().strength(game);
            assertTrue(strength >= 1 && strength <= Ladder.STRENGTHS);
            for (View view : List.of(View.PLAY, View.TABLE)) {
                page.app.router().go(view.link(game));
                Play play = page.play;
                assertEquals(game, play.match().game().variant());
                play.undo();
                play.redo();
                play.resign();
                Hands.assertShows(play.match().game(), play);
            }
        }
        page.notices.forEach(Refusals::assertShort);
    }

    /** Storage as a page would have written it for an export, with each game and study under its own key. */
    private static MemoryValues stored(String text) {
        MemoryValues storage = new MemoryValues();
        storage.put(KEY, text);
        Json data = Json.parse(text);
        if (data != null) {
            attempt(() -> {
                if (data.count("version") == 2) {
                    for (String name : List.of("games", "studies", "mistakes", "reviews")) {
                        data.object(name)
                                .names()
                                .forEach(id -> storage.put(
                                        KEY + "." + name + "." + id,
                                        data.object(name).object(id).toString()));
                        data.remove(name);
                    }
                    storage.put(KEY, data.toString());
                }
                return data;
            });
        }
        return storage;
    }

    /** A migration changes the other sections, and has tests of its own. */
    private static void assertKept(String before, String after) {
        JsonObject expected = sections(before);
        JsonObject found = sections(after);
        boolean migrated = expected.get("version").getAsInt() == 1;
        for (String name : migrated ? Set.of("records", "finished") : expected.keySet()) {
            if (expected.has(name) && !expected.get(name).isJsonNull()) {
                assertEquals(expected.get(name), found.get(name), "something was lost without a word");
            }
        }
    }

    /** As another JSON reader sees them, without what a change of the theme writes. */
    private static JsonObject sections(String text) {
        JsonObject data = JsonParser.parseString(text).getAsJsonObject();
        data.remove("muehle");
        JsonObject settings = data.get("settings") instanceof JsonObject object ? object : new JsonObject();
        settings.remove("theme");
        data.add("settings", settings);
        return data;
    }
}
