package muehle.app.study;

import muehle.app.board.Narrator;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.app.play.Match;
import muehle.app.play.Opponent;
import muehle.app.store.Setting;
import muehle.engine.rules.Board;
import muehle.engine.rules.Game;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;

/**
 * A finished game as it is stored. Its turns are a letter for each point, {@code a} to {@code x} in the order of
 * {@link Board}, with a capital for a capture: a third of their usual text.
 *
 * @param time when it ended, in milliseconds since 1970
 * @param start a link's text for its rules and its start
 */
public record PastGame(
        String id, double time, Opponent opponent, Side side, String result, String start, String turns, int length) {
    /** The last moment that a browser's dates can stand for. */
    private static final double END_OF_TIME = 8.64e15;

    static PastGame of(Match match, double time) {
        StringBuilder turns = new StringBuilder();
        for (Turn turn : match.game().turns()) {
            if (!turn.isPlacement()) {
                turns.append((char) ('a' + turn.from()));
            }
            turns.append((char) ('a' + turn.to()));
            if (turn.isCapture()) {
                turns.append((char) ('A' + turn.taken()));
            }
        }
        String start = Link.to(match.game().upTo(0)).toString();
        int length = match.game().length();
        return new PastGame(
                match.id(), time, match.opponent(), match.side(), match.result(), start, turns.toString(), length);
    }

    /** Checks all but the turns, since replaying every stored game would slow the page's start. */
    static PastGame read(Json json) {
        String opponent = json.text("opponent");
        String result = json.text("result");
        double time = json.number("time");
        boolean decided = result.equals("1-0") || result.equals("0-1") || result.equals("1/2-1/2");
        if (!Setting.OPPONENT.choices().contains(opponent) || !decided || time < 0 || time > END_OF_TIME) {
            throw Json.damaged("games");
        }
        return new PastGame(
                json.text("id"),
                time,
                Opponent.named(opponent),
                Match.sideNamed(json.text("side")),
                result,
                json.text("start"),
                json.text("turns"),
                json.count("length"));
    }

    Json toJson() {
        return new Json()
                .put("id", id)
                .put("time", time)
                .put("opponent", opponent.key())
                .put("side", Narrator.key(side))
                .put("result", result)
                .put("start", start)
                .put("turns", turns)
                .put("length", length);
    }

    /** {@code win}, {@code loss} or {@code draw} against the computer; between people, the winner's colour. */
    public String outcome() {
        if (result.equals("1/2-1/2")) {
            return "draw";
        }
        Side winner = result.equals("1-0") ? Side.WHITE : Side.BLACK;
        return opponent.isComputer() ? (winner == side ? "win" : "loss") : Narrator.key(winner);
    }

    /** Replays the game, or throws an {@code InputException}. */
    Subject open() {
        Game game = Link.parse(start).game(Rules.STANDARD);
        for (int at = 0; at < turns.length(); ) {
            int from = game.position().isPlacing() ? Turn.NONE : point(at++, 'a');
            int to = point(at++, 'a');
            boolean takes = at < turns.length() && turns.charAt(at) < 'a';
            game = game.play(new Turn(from, to, takes ? point(at++, 'A') : Turn.NONE));
        }
        return Subject.played(game, result, opponent, side, time);
    }

    /** The generated one would bring 10 KB of code for printing doubles into the page. */
    @Override
    public String toString() {
        return id;
    }

    private int point(int at, char first) {
        int point = at < turns.length() ? turns.charAt(at) - first : -1;
        if (point < 0 || point >= Board.POINTS) {
            throw Json.damaged("turns");
        }
        return point;
    }
}
