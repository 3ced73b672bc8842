package muehle.app.study;

import java.util.ArrayList;
import java.util.List;
import muehle.app.json.Json;
import muehle.app.store.Section;
import muehle.app.store.Store;

/** The last finished games, newest first. The record's totals are stored apart, and outlive them. */
public final class PastGames {
    static final int MOST_GAMES = 200;

    /** Browsers spend two bytes on a character, so this keeps the games under 500 KB. */
    private static final int MOST_CHARACTERS = 240_000;

    /** More than a game's names and short fields ever take. */
    private static final int OVERHEAD = 160;

    private static final String LIST = "list";

    private final Section section;

    PastGames(Store store) {
        section = store.section("games", PastGames::read);
    }

    public List<PastGame> all() {
        return read(section.read());
    }

    /** Keeps a game in the order of time, once, and lets the oldest go where there is no room. */
    public void add(PastGame game) {
        section.update(content -> {
            List<Json> games = without(game, content);
            int place = 0;
            while (place < games.size() && games.get(place).number("time") > game.time()) {
                place++;
            }
            games.add(place, game.toJson());
            List<Json> kept = new ArrayList<>();
            int characters = 0;
            for (Json json : games) {
                characters += OVERHEAD
                        + json.text("start").length()
                        + json.text("turns").length();
                if (kept.size() < MOST_GAMES && characters <= MOST_CHARACTERS) {
                    kept.add(json);
                }
            }
            content.put(LIST, kept);
        });
    }

    public void delete(PastGame game) {
        section.update(content -> content.put(LIST, without(game, content)));
    }

    public void deleteAll() {
        section.update(content -> content.remove(LIST));
    }

    private static List<Json> without(PastGame game, Json content) {
        List<Json> others = new ArrayList<>();
        for (Json json : content.objects(LIST)) {
            if (!json.text("id").equals(game.id())) {
                others.add(json);
            }
        }
        return others;
    }

    private static List<PastGame> read(Json content) {
        List<PastGame> games = new ArrayList<>();
        for (Json json : content.objects(LIST)) {
            games.add(PastGame.read(json));
        }
        return games;
    }
}
