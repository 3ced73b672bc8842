package muehle.app.friend;

import java.util.ArrayList;
import java.util.List;
import muehle.app.board.Presenters;
import muehle.app.json.Json;
import muehle.app.store.Section;
import muehle.app.store.Store;
import muehle.engine.rules.InputException;
import org.jspecify.annotations.Nullable;

/** The stored section {@code friends}: the games by link, and the name that this player goes by. */
public final class FriendGames {
    /** Finished games stay so that their links are recognised; Past games has them for longer. */
    private static final int MOST_FINISHED = 30;

    private static final String GAMES = "games";

    private final Store store;
    private final Presenters presenters;
    private final Section section;

    public FriendGames(Store store, Presenters presenters) {
        this.store = store;
        this.presenters = presenters;
        // Replaying every game would slow each start, so a damaged one is found when it is opened.
        section = store.section("friends", content -> {
            content.text("name");
            for (String id : content.object(GAMES).names()) {
                content.object(GAMES).object(id).number("time");
                content.object(GAMES).object(id).flag("over");
            }
        });
    }

    public String name() {
        return Names.tidy(section.read().text("name"));
    }

    public void setName(String name) {
        section.update(content -> content.put("name", Names.tidy(name)));
    }

    /** Null if it is unknown here; an {@code InputException} if it is damaged. */
    public @Nullable FriendGame find(String id) {
        store.refresh();
        Json games = section.read().object(GAMES);
        return games.has(id) ? FriendGame.read(games.object(id), presenters) : null;
    }

    /** The games that go on: first those that wait for this player, and among them the newest. */
    public List<FriendGame> running() {
        store.refresh();
        Json games = section.read().object(GAMES);
        List<FriendGame> running = new ArrayList<>();
        for (String id : games.names()) {
            if (!games.object(id).flag("over")) {
                add(games.object(id), running);
            }
        }
        running.sort((one, other) -> {
            int waits =
                    Boolean.compare(one.stage() == FriendGame.Stage.WAITING, other.stage() == FriendGame.Stage.WAITING);
            return waits != 0 ? waits : Double.compare(other.time(), one.time());
        });
        return running;
    }

    public void forget(String id) {
        section.update(content -> content.object(GAMES).remove(id));
    }

    void save(FriendGame game, double now) {
        Json json = game.toJson().put("time", now).put("over", game.stage() == FriendGame.Stage.OVER);
        section.update(content -> {
            Json games = content.object(GAMES).put(game.id(), json);
            List<String> finished = games.names();
            finished.removeIf(id -> !games.object(id).flag("over"));
            finished.sort((one, other) -> Double.compare(
                    games.object(other).number("time"), games.object(one).number("time")));
            finished.subList(Math.min(MOST_FINISHED, finished.size()), finished.size())
                    .forEach(games::remove);
            content.put(GAMES, games);
        });
    }

    private void add(Json json, List<FriendGame> games) {
        try {
            games.add(FriendGame.read(json, presenters));
        } catch (InputException damaged) {
            // It stays stored, and the friend's next link brings the whole game back.
        }
    }
}
