package muehle.app.migration;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import muehle.app.board.Narrator;
import muehle.app.board.Presenters;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.app.link.MoveLink;
import muehle.app.link.MoveLinkText;
import muehle.app.play.Match;
import muehle.app.play.Mode;
import muehle.app.play.Seat;
import muehle.app.play.Seats;
import muehle.engine.game.Result;
import muehle.engine.game.State;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.games.sowing.SowingState;
import muehle.engine.notation.Words;
import muehle.engine.rules.Board;
import muehle.engine.search.Level;

/** Gathers the games of storage version 1 into one collection. A game that stood in two sections becomes one. */
final class Version1Games {
    private final Presenters games;
    private final double now;
    private final Consumer<Runnable> attempt;
    private final Json matches = new Json();
    private final Json current = new Json();

    /** {@code attempt} runs each step, and deals with the damage that it finds. */
    Version1Games(Presenters games, double now, Consumer<Runnable> attempt) {
        this.games = games;
        this.now = now;
        this.attempt = attempt;
    }

    void move(Json old, Json data) {
        for (String section : List.of("games", "archive")) {
            attempt.accept(
                    () -> old.object(section).objects("list").forEach(game -> attempt.accept(() -> addPast(game))));
        }
        forEach(() -> old.object("friends").object("games"), this::addFriends);
        if (old.has("game")) {
            attempt.accept(() -> addCurrent(old.object("game"), Mode.OWN, new Json()));
        }
        forEach(() -> old.object("unfinished"), match -> addCurrent(match, Mode.OWN, new Json()));
        forEach(() -> old.object("table"), table -> addCurrent(table.object("match"), Mode.TABLE, table));
        data.put("games", matches).put("current", current);
    }

    private void forEach(Supplier<Json> section, Consumer<Json> step) {
        attempt.accept(() -> {
            Json content = section.get();
            content.names().forEach(name -> attempt.accept(() -> step.accept(content.object(name))));
        });
    }

    private void addPast(Json past) {
        State game = replay(games.game(Link.parse(past.text("start"))), past.text("turns"));
        Result result = game.result().isOver()
                ? game.result()
                : Result.parse(past.text("result"), past.has("reason") ? past.text("reason") : Result.RESIGNED);
        if (!result.isOver()) {
            throw Json.damaged("games");
        }
        Seats seats = new Seats(
                Narrator.side(past.text("side")),
                Seat.named(past.text("opponent")).at(past.count("strength")));
        add(new Json()
                .put("id", past.text("id"))
                .put("mode", Mode.OWN.id())
                .put("time", past.number("time"))
                .put("link", Link.to(game).with(seats.link()).toString())
                .put("result", result.text())
                .put("reason", result.reason())
                .put("names", past.texts("names"))
                .put("setUp", !game.hasUsualStart())
                .withoutDefaults());
    }

    private void addFriends(Json game) {
        MoveLink last = MoveLinkText.read(game.text("firm"), games.variants());
        MoveLink draft = game.has("draft") ? MoveLinkText.read(game.text("draft"), games.variants()) : last;
        Match match = Match.byLink(Narrator.side(game.text("side")), last, draft);
        if (game.flag("over")) {
            matches.remove("link" + match.id());
        }
        add(match.toJson().put("time", game.number("time")));
    }

    private void addCurrent(Json old, Mode mode, Json table) {
        Link link = Link.parse(old.text("link"));
        State game = games.game(link);
        game = game.upTo(game.length() - old.count("undone"));
        Result result = old.text("resigned").isEmpty() || game.result().isOver()
                ? link.result(game)
                : Result.resignedBy(Narrator.side(old.text("resigned")));
        // Version 1 stored who was asked for, and version 2 stores who plays. Only morris had a proof then.
        boolean standIn = Seats.of(link).opponent().isUnbeatable()
                && (old.flag("setUp")
                        || !game.variant().equals(NineMensMorris.VARIANT)
                        || !game.variant().proofHolds(game));
        link.with("opponent", standIn ? Level.MASTER.id() : link.get("opponent"));
        Json json = new Json()
                .putAll(old)
                .putAll(table)
                .put("mode", mode.id())
                .put("time", now)
                .put("link", link.toString())
                .put("result", result.isOver() ? result.text() : "")
                .put("reason", result.reason())
                .put("standIn", standIn)
                .withoutDefaults();
        String id = add(Match.read(json, games).toJson());
        current.put(mode.id(), current.object(mode.id()).put(game.variant().id(), id));
    }

    /** Adds a match and gives its id. One that went on after an earlier ending becomes a copy, as it would today. */
    private String add(Json match) {
        String id = match.text("id");
        Json earlier = matches.object(id);
        if (ending(earlier).equals(ending(match))) {
            match.put("time", earlier.number("time"));
        } else if (matches.has(id)) {
            return add(match.put("id", id + Match.COPY_MARK + "1"));
        }
        matches.put(id, match);
        return id;
    }

    private static String ending(Json match) {
        return match.text("link") + " " + match.text("result");
    }

    /** Nine Men's Morris had a letter for each point, a sowing game a digit for each turn, and the others words. */
    private static State replay(State start, String turns) {
        State game = start;
        if (start.variant().id().equals(Link.DEFAULT_GAME)) {
            for (int at = 0; at < turns.length(); ) {
                boolean placing = NineMensMorris.game(game).position().isPlacing();
                String turn = (placing ? "" : point(turns, at++, 'a') + "-") + point(turns, at++, 'a');
                boolean takes = at < turns.length() && turns.charAt(at) < 'a';
                game = game.play(takes ? turn + "x" + point(turns, at++, 'A') : turn);
            }
        } else if (start instanceof SowingState) {
            for (int at = 0; at < turns.length(); at++) {
                game = game.play(turns.substring(at, at + 1));
            }
        } else {
            for (String turn : Words.split(turns)) {
                game = game.play(turn);
            }
        }
        return game;
    }

    private static String point(String letters, int at, char first) {
        int point = at < letters.length() ? letters.charAt(at) - first : -1;
        if (point < 0 || point >= Board.POINTS) {
            throw Json.damaged("turns");
        }
        return Board.name(point);
    }
}
