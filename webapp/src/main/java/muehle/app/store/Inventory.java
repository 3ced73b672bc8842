package muehle.app.store;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import muehle.app.json.Json;
import muehle.app.text.Phrase;
import muehle.engine.rules.InputException;

/** Counts what one set of data has and another lacks, for the question before an import. */
public final class Inventory {
    private static final List<String> RESULTS = List.of("wins", "draws", "losses");

    private Inventory() {}

    /** What {@code data} holds, such as "3 games, 1 study"; {@link Phrase#NONE} if it has nothing but settings. */
    public static Phrase of(Json data) {
        return surplus(data, new Json());
    }

    /** The same for what {@code data} has beyond {@code other}. */
    public static Phrase surplus(Json data, Json other) {
        List<Phrase> parts = new ArrayList<>();
        for (String name : List.of("games", "studies", "mistakes", "sets")) {
            add(parts, name, entries(data.object(name), other.object(name)));
        }
        add(parts, "results", results(data.object("records"), other.object("records")));
        add(parts, "lessons", learnt(data, other, "lessons", game -> game));
        add(parts, "puzzles", learnt(data, other, "puzzles", game -> game.object("results")));
        add(parts, "endgames", learnt(data, other, "endgames", game -> game.object("results")));
        return Phrase.join(", ", parts);
    }

    private static void add(List<Phrase> parts, String name, int count) {
        if (count > 0) {
            parts.add(Phrase.of("data.count." + name, count));
        }
    }

    /** An entry that was saved later than its counterpart counts too. */
    private static int entries(Json data, Json other) {
        List<String> ids = data.names();
        ids.removeIf(id -> other.has(id) && number(data.object(id), "time") <= number(other.object(id), "time"));
        return ids.size();
    }

    private static int results(Json data, Json other) {
        int count = 0;
        for (String name : data.names()) {
            if (data.isObject(name)) {
                count += results(data.object(name), inner(other, name));
            } else if (RESULTS.contains(name)) {
                count += (int) Math.max(0, number(data, name) - number(other, name));
            }
        }
        return count;
    }

    private static int learnt(Json data, Json other, String kind, UnaryOperator<Json> idsOfGame) {
        Json games = data.object("learn").object(kind);
        int count = 0;
        for (String game : games.names()) {
            List<String> ids = idsOfGame.apply(games.object(game)).names();
            ids.removeIf(idsOfGame.apply(other.object("learn").object(kind).object(game))::has);
            count += ids.size();
        }
        return count;
    }

    private static Json inner(Json data, String name) {
        return data.isObject(name) ? data.object(name) : new Json();
    }

    /** Fields that this version does not read may hold anything. */
    private static double number(Json data, String name) {
        try {
            return data.number(name);
        } catch (InputException notANumber) {
            return 0;
        }
    }
}
