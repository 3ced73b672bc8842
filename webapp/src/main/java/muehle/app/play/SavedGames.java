package muehle.app.play;

import muehle.app.board.Presenters;
import muehle.app.json.Json;
import muehle.app.link.GameId;
import muehle.app.link.Link;
import muehle.app.store.Section;
import muehle.app.store.Store;
import org.jspecify.annotations.Nullable;

/** The player's own match in each game. */
public final class SavedGames {
    private final Store store;
    private final Presenters games;

    /** Nine Men's Morris lies where the first release has it, unless its opponent or rules are newer. */
    private final Section usual;

    private final Section others;

    public SavedGames(Store store, Presenters games) {
        this.store = store;
        this.games = games;
        usual = store.section("game", content -> check(GameId.NINE_MENS_MORRIS, content));
        others = store.section("unfinished", content -> {
            for (GameId game : GameId.values()) {
                if (content.has(game.id())) {
                    check(game, content.object(game.id()));
                }
            }
        });
    }

    /** Null if there is none. */
    public @Nullable Match match(GameId game) {
        return read(game).has("id") ? Match.read(read(game), games) : null;
    }

    public MatchStorage keeper(GameId game) {
        return new MatchStorage() {
            private String known = read(game).toString();

            @Override
            public void save(Json match) {
                Link link = Link.parse(match.text("link"));
                if (link.isOfFirstRelease() && Seats.of(link).opponent().isOfFirstRelease()) {
                    usual.update(content -> content.putAll(match));
                    if (others.read().has(game.id())) {
                        others.update(content -> content.remove(game.id()));
                    }
                } else {
                    others.update(content -> content.put(game.id(), match));
                }
                known = read(game).toString();
            }

            @Override
            public @Nullable Json news() {
                store.refresh();
                String before = known;
                known = read(game).toString();
                return known.equals(before) || !read(game).has("id") ? null : read(game);
            }
        };
    }

    private Json read(GameId game) {
        return game.isUsual() && !others.read().has(game.id())
                ? usual.read()
                : others.read().object(game.id());
    }

    /** A game whose rules are in another bundle is replayed when that one starts. */
    private void check(GameId game, Json match) {
        if (Link.parse(match.text("link")).gameId() != game || match.text("id").isEmpty()) {
            throw Json.damaged("game");
        }
        if (games.has(game)) {
            Match.read(match, games);
        }
    }
}
