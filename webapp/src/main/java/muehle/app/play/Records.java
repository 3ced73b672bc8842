package muehle.app.play;

import java.util.List;
import muehle.app.json.Json;
import muehle.app.link.GameId;
import muehle.app.store.Section;
import muehle.app.store.Store;
import muehle.engine.search.Level;

/** The results against the computer, keyed by game and level. */
public final class Records {
    /** How many results a {@link Standing} lists one by one. */
    public static final int RECENT_GAMES = 30;

    private static final int REMEMBERED_IDS = 100;

    private final Section records;

    /** The ids of the latest finished games, since two tabs may both finish the same one. */
    private final Section finished;

    public Records(Store store) {
        records = store.section("records", content -> {
            for (GameId game : GameId.values()) {
                for (Level level : Level.values()) {
                    Standing.read(content.object(game.id()).object(level.id()));
                }
            }
        });
        finished = store.section("finished", content -> content.texts("ids"));
    }

    public Standing against(GameId game, Level level) {
        return Standing.read(records.read().object(game.id()).object(level.id()));
    }

    public void reset() {
        records.update(content -> {
            for (GameId game : GameId.values()) {
                content.remove(game.id());
            }
        });
    }

    /** Notes a finished match, and counts it if it is one for the record.  */
    void add(Match match) {
        List<String> ids = finished.read().texts("ids");
        if (ids.contains(match.id())) {
            return;
        }
        ids.add(match.id());
        while (ids.size() > REMEMBERED_IDS) {
            ids.remove(0);
        }
        finished.update(content -> content.put("ids", ids));
        if (match.seats().hasComputer() && !match.isSetUp()) {
            records.update(content -> {
                String game = match.game().variant().id();
                Json levels = content.object(game);
                Json level = levels.object(match.seats().opponent().id());
                count(match, level);
                content.put(game, levels.put(match.seats().opponent().id(), level));
            });
        }
    }

    private static void count(Match match, Json level) {
        boolean won = match.result().winner() == match.seats().side();
        String column = won ? "wins" : match.result().winner() == null ? "draws" : "losses";
        if (match.isAssisted()) {
            level.put("assisted", increment(level.object("assisted"), column));
            return;
        }
        int streak = won ? following(level.count("streak")) : 0;
        String recent = level.text("recent") + column.charAt(0);
        increment(level, column)
                .put("streak", streak)
                .put("bestStreak", Math.max(streak, level.count("bestStreak")))
                .put("recent", recent.substring(Math.max(0, recent.length() - RECENT_GAMES)));
    }

    private static Json increment(Json tally, String column) {
        return tally.put(column, following(tally.count(column)));
    }

    /** An imported count may stand at the largest that can be read back. */
    private static int following(int count) {
        return Math.min(count + 1, Integer.MAX_VALUE - 1);
    }
}
