package muehle.benchmark;

import java.util.ArrayList;
import java.util.List;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.engine.game.State;

/** The stored data of someone who has played a lot. */
final class MuchData {
    private MuchData() {}

    /** Past games of 60 turns each, and a saved game. */
    static String of(int pastGames, State game, String opponent) {
        List<Json> past = new ArrayList<>();
        for (int number = 0; number < pastGames; number++) {
            past.add(new Json()
                    .put("id", "game" + number)
                    .put("time", 1.7e12 - number)
                    .put("opponent", "easy")
                    .put("side", "white")
                    .put("result", "1-0")
                    .put("start", "flying=on&draw=50")
                    .put("turns", "abcdefghijklmnopqrstuvwx".repeat(4))
                    .put("length", 60));
        }
        String link =
                Link.to(game).with("opponent", opponent).with("side", "white").toString();
        return new Json()
                .put("version", 1)
                .put("game", new Json().put("id", "long").put("link", link))
                .put("games", new Json().put("list", past))
                .toString();
    }
}
