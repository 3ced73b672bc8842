package muehle.app.play;

import java.util.List;
import java.util.function.Consumer;
import muehle.app.board.Presenters;
import muehle.app.json.Json;
import muehle.app.settings.Setting;
import muehle.app.store.Section;
import muehle.app.store.Store;
import muehle.app.text.Phrase;
import muehle.engine.game.GameEngine;
import muehle.engine.game.Variant;
import muehle.engine.rules.Side;
import muehle.engine.search.Level;

/** The results against the computer, keyed by game and level. */
public final class Records {
    /** How many results a {@link Standing} lists one by one. */
    public static final int RECENT_GAMES = 30;

    private static final int REMEMBERED_IDS = 100;

    /** In the record against Unbeatable, the id of the match under way. Leaving it unfinished ends the streak. */
    private static final String PLAYING = "playing";

    private final Section records;

    /** The ids of the latest finished games, since two tabs may both finish the same one. */
    private final Section finished;

    private final Ratings ratings;
    private final Draws draws;
    private final Matches matches;

    public Records(Store store, Matches matches, Presenters games) {
        this.matches = matches;
        records = store.section("records", content -> {
            for (String game : content.names()) {
                for (String opponent : Setting.OPPONENT.choices()) {
                    Standing.read(content.object(game).object(opponent));
                    content.object(game).object(opponent).text(PLAYING);
                }
            }
        });
        finished = store.section("finished", content -> content.texts("ids"));
        ratings = new Ratings(store);
        draws = new Draws(store, matches, games);
    }

    public Ratings ratings() {
        return ratings;
    }

    public Standing against(Variant game, Level level) {
        return against(game, level.id());
    }

    public Standing against(Variant game, String opponent) {
        Json level = level(game.id(), opponent);
        // The stored streak stays until the next game, so that bringing the deleted match back restores it.
        boolean abandoned = level.has(PLAYING) && !matches.has(level.text(PLAYING));
        return Standing.read(abandoned ? new Json().putAll(level).put("streak", 0) : level);
    }

    /** The results in one game against all levels, with help or without. */
    public Tally total(Variant game) {
        Tally total = Tally.NONE;
        for (String opponent : Seat.computers(game)) {
            total = total.plus(against(game, opponent).all());
        }
        return total;
    }

    /** The same in several games. */
    public Tally total(List<Variant> games) {
        Tally total = Tally.NONE;
        for (Variant game : games) {
            total = total.plus(total(game));
        }
        return total;
    }

    public void reset() {
        ratings.reset();
        records.update(content -> content.names().forEach(content::remove));
    }

    /** The warning that a new game in the place of a match would discard it, and perhaps end a streak. */
    public Phrase discarding(Match match) {
        Json level = level(match.game().variant().id(), GameEngine.UNBEATABLE);
        Phrase discarded = NewMatches.discarding(match);
        return level.count("streak") > 0 && level.text(PLAYING).equals(match.id())
                ? discarded.then(Phrase.of("discard.streak"))
                : discarded;
    }

    boolean isRepeatedDraw(Match match) {
        return draws.isRepeated(match);
    }

    /** Takes in a match as it stands, if it is one for the record. */
    void add(Match match) {
        if (!match.seats().hasComputer() || match.isSetUp()) {
            return;
        }
        if (match.isOver()) {
            draws.add(match);
            addResult(match);
        } else if (isForStreak(match) && !match.isUntouched()) {
            follow(match.game().variant().id(), match.id());
        }
    }

    /** A copy is not, since its game has had its result. */
    private static boolean isForStreak(Match match) {
        return match.seats().opponent().isUnbeatable() && match.id().equals(match.originalId());
    }

    /** Playing in one game against Unbeatable leaves any other unfinished, even if that is kept, as a link's is. */
    private void follow(String game, String id) {
        if (!level(game, GameEngine.UNBEATABLE).text(PLAYING).equals(id)) {
            update(game, GameEngine.UNBEATABLE, level -> {
                if (level.has(PLAYING) && !level.text(PLAYING).equals(id)) {
                    level.put("streak", 0);
                }
                level.put(PLAYING, id);
            });
        }
    }

    private void addResult(Match match) {
        // An update may run again later, when the match has changed.
        String id = match.id();
        Variant game = match.game().variant();
        Seat opponent = match.seats().opponent();
        boolean assisted = match.isAssisted();
        boolean rated = Ratings.counts(match);
        boolean repeated = draws.isRepeated(match);
        Side winner = match.result().winner();
        String column = winner == match.seats().side() ? "wins" : winner == null ? "draws" : "losses";
        boolean success = column.equals(opponent.isUnbeatable() ? "draws" : "wins");
        // Against Unbeatable, taking a hint before resigning would otherwise save the streak.
        boolean endsStreak = !success && (!assisted || isForStreak(match));
        finished.update(content -> {
            if (note(id, content)) {
                update(game.id(), opponent.id(), level -> {
                    if (endsStreak) {
                        level.put("streak", 0);
                    }
                    if (level.text(PLAYING).equals(id)) {
                        level.remove(PLAYING);
                    }
                    if (assisted) {
                        level.put("assisted", increment(level.object("assisted"), column));
                    } else {
                        count(level, column, success, repeated);
                    }
                });
                if (rated && opponent.strength() > 0) {
                    ratings.add(id, game, opponent.strength(), "ldw".indexOf(column.charAt(0)));
                }
            }
        });
    }

    private Json level(String game, String opponent) {
        return records.read().object(game).object(opponent);
    }

    private void update(String game, String opponent, Consumer<Json> change) {
        records.update(games -> {
            Json levels = games.object(game);
            Json level = levels.object(opponent);
            change.accept(level);
            games.put(game, levels.put(opponent, level));
        });
    }

    /** False if the id was noted before. */
    private static boolean note(String id, Json finished) {
        List<String> ids = finished.texts("ids");
        if (ids.contains(id)) {
            return false;
        }
        ids.add(id);
        while (ids.size() > REMEMBERED_IDS) {
            ids.remove(0);
        }
        finished.put("ids", ids);
        return true;
    }

    private static void count(Json level, String column, boolean success, boolean repeated) {
        if (success) {
            increment(level, repeated ? "repeated" : "streak");
        }
        String recent = level.text("recent") + column.charAt(0);
        increment(level, column)
                .put("bestStreak", Math.max(level.count("streak"), level.count("bestStreak")))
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
