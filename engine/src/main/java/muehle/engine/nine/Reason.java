package muehle.engine.nine;

import java.util.ArrayList;
import java.util.List;
import muehle.engine.computer.Explanation;
import muehle.engine.game.State;
import muehle.engine.notation.TurnText;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Board;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;
import muehle.engine.rules.Threats;
import muehle.engine.rules.Turn;

/** What a turn does, read off the board and not from any estimate. The most telling come first. */
public enum Reason {
    WINS_GAME("wins-game"),
    FORCED("forced"),
    /** Closes a mill with a stone that can slide back into another. */
    SWINGS_MILL("swings-mill"),
    CLOSES_MILL("closes-mill"),
    DRAWS_GAME("draws-game"),
    BLOCKS_MILL("blocks-mill"),
    RUNNING_MILL("running-mill"),
    DOUBLE_THREAT("double-threat"),
    /** Leaves a mill that it can close again, on a point that the opponent cannot reach. */
    OPENS_MILL("opens-mill"),
    THREATENS_MILL("threatens-mill"),
    SHUTS_IN("shuts-in"),
    CROSSING("crossing"),
    GAINS_ROOM("gains-room"),
    QUIET("quiet");

    final String id;

    Reason(String id) {
        this.id = id;
    }

    /** The first reason that holds for a legal turn, with the points that it speaks of. */
    public static Explanation explain(State state, String text) {
        Game game = NineMensMorris.game(state);
        Turn turn = TurnText.parse(text);
        Reason reason = of(game, turn);
        List<String> names = new ArrayList<>();
        for (int rest = reason.points(game, turn); rest != 0; rest &= rest - 1) {
            names.add(Board.name(Bits.first(rest)));
        }
        return new Explanation(reason.id, names, reason.ordinal());
    }

    /** The first reason that holds for a legal turn. */
    static Reason of(Game game, Turn turn) {
        for (Reason reason : values()) {
            if (reason.points(game, turn) != 0) {
                return reason;
            }
        }
        return QUIET;
    }

    /** The points that this reason speaks of, or none if it does not hold. */
    int points(Game game, Turn turn) {
        Rules rules = game.rules();
        Position before = game.position();
        Game next = game.play(turn);
        Position after = next.position();
        Side own = before.side();
        Side other = own.opponent();
        int to = 1 << turn.to();
        int from = turn.isPlacement() ? 0 : 1 << turn.from();
        int leftMill = from & Board.inMills(before.own());
        int threats = threats(after, own, rules);
        int newThreats = threats & ~threats(before, own, rules);
        return switch (this) {
            case WINS_GAME -> next.outcome().winner() == own ? to : 0;
            case FORCED -> game.legalTurns().size() == 1 ? to : 0;
            case SWINGS_MILL -> turn.isCapture() ? leftMill : 0;
            case CLOSES_MILL -> turn.isCapture() ? to : 0;
            case DRAWS_GAME -> next.outcome().isDraw() ? to : 0;
            case BLOCKS_MILL -> threats(before, other, rules) & to;
            case RUNNING_MILL -> runningMills(before, own) == 0 ? runningMills(after, own) : 0;
            case DOUBLE_THREAT -> newThreats != 0 && Bits.count(threats) >= 2 ? threats : 0;
            case OPENS_MILL -> leftMill & threats & ~reach(after, other, rules);
            case THREATENS_MILL -> newThreats;
            case SHUTS_IN -> slides(after, other, rules) ? stuck(after, other) & ~stuck(before, other) : 0;
            case CROSSING -> Bits.count(Board.neighbours(to)) == 4 && !after.flies(own, rules) ? to : 0;
            case GAINS_ROOM -> slides(before, own, rules) && room(after, own) > room(before, own) ? to : 0;
            case QUIET -> to;
        };
    }

    /** The points on which a player would close a mill if it were their turn. */
    private static int threats(Position position, Side side, Rules rules) {
        return Threats.of(position.stones(side), position.empty(), !slides(position, side, rules));
    }

    private static int runningMills(Position position, Side side) {
        return position.inHand(side) > 0 ? 0 : Threats.ofRunningMills(position.stones(side), position.empty());
    }

    private static int reach(Position position, Side side, Rules rules) {
        return slides(position, side, rules) ? Board.neighbours(position.stones(side)) : Board.ALL;
    }

    private static boolean slides(Position position, Side side, Rules rules) {
        return position.inHand(side) == 0 && !position.flies(side, rules);
    }

    private static int stuck(Position position, Side side) {
        return position.stones(side) & ~Board.neighbours(position.empty());
    }

    private static int room(Position position, Side side) {
        return Board.slides(position.stones(side), position.empty());
    }
}
