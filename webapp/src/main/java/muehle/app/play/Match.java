package muehle.app.play;

import java.util.Arrays;
import muehle.app.board.Narrator;
import muehle.app.board.Presenters;
import muehle.app.json.Json;
import muehle.app.link.GameId;
import muehle.app.link.Link;
import muehle.engine.game.Option;
import muehle.engine.game.Result;
import muehle.engine.game.RuleSet;
import muehle.engine.game.State;
import muehle.engine.rules.Side;
import muehle.engine.search.Level;

/** A game with its seats and its result, the turns that were undone, and what the record needs to know of it. */
public final class Match {
    private final String id;
    private final boolean setUp;

    /** How many turns stood when play began. */
    private int given;

    private Seats seats;
    private Series series = Series.NONE;
    private State game;

    /** The game with the undone turns played again. */
    private State furthest;

    /** A result that the board does not show, such as a resignation. */
    private Result declared = Result.ONGOING;

    private boolean assisted;
    private boolean counted;

    Match(String id, State game, Seats seats, boolean setUp) {
        this.id = id;
        this.game = game;
        this.furthest = game;
        this.seats = seats;
        this.setUp = setUp;
        this.given = game.length();
    }

    /** Reads what {@link #toJson} wrote, replaying every turn, or throws an {@code InputException}. */
    public static Match read(Json json, Presenters games) {
        Link link = Link.parse(json.text("link"));
        if (!link.has("opponent") || !link.has("side") || json.text("id").isEmpty()) {
            throw Json.damaged("game");
        }
        Match match = new Match(
                json.text("id"), games.game(link), Seats.of(link).named(json.texts("names")), json.flag("setUp"));
        int shown = match.furthest.length() - json.count("undone");
        String resigned = json.text("resigned");
        if (shown < 0 || !Arrays.asList("", "white", "black").contains(resigned)) {
            throw Json.damaged("game");
        }
        match.game = match.furthest.upTo(shown);
        match.end(resigned.isEmpty() ? link.result(match.game) : Result.resignedBy(Narrator.side(resigned)));
        match.series = Series.read(json.object("series"));
        match.given = json.count("given");
        match.assisted = json.flag("assisted");
        match.counted = json.flag("counted");
        return match;
    }

    public Json toJson() {
        Side winner = declared.reason().equals(Result.RESIGNED) ? declared.winner() : null;
        return new Json()
                .put("id", id)
                .put("names", seats.names())
                .put("series", series.toJson())
                .put(
                        "link",
                        Link.to(furthest, winner == null ? declared : Result.ONGOING)
                                .with(seats.link())
                                .toString())
                .put("undone", furthest.length() - game.length())
                .put("resigned", winner == null ? "" : Narrator.key(winner.opponent()))
                .put("setUp", setUp)
                .put("given", given)
                .put("assisted", assisted)
                .put("counted", counted);
    }

    /** The link to the match as it stands. */
    public Link link() {
        return Link.to(game, result()).with(seats.link());
    }

    /** The same through undo and reloads. */
    public String id() {
        return id;
    }

    public State game() {
        return game;
    }

    /** Who really plays. */
    public Seats seats() {
        return hasStandIn() ? seats.against(new Seat(Level.MASTER)) : seats;
    }

    /** Who was asked for, and so plays the next game if that allows it. */
    public Seats chosenSeats() {
        return seats;
    }

    /** Whether Master plays in the place of Unbeatable, whose proof needs the empty board and the usual rules. */
    boolean hasStandIn() {
        if (!seats.opponent().isUnbeatable()) {
            return false;
        }
        boolean proved = !setUp && GameId.of(game).isUsual() && game.hasUsualStart();
        for (Option rule : game.variant().options()) {
            proved &= rule.key().equals("draw")
                    || game.rules().get(rule).equals(rule.choices().get(0));
        }
        return !proved;
    }

    /** Whether no turn stands that a person has played here. */
    boolean isUntouched() {
        return undoTarget() < given;
    }

    /** The games between these players so far, this one included once it is over. */
    public Series series() {
        return isOver() ? series.after(result(), seats.side()) : series;
    }

    void join(Series earlierGames) {
        series = earlierGames;
    }

    /** Whether it began from a given position or turns, which keeps it out of the record. */
    public boolean isSetUp() {
        return setUp;
    }

    /** Whether a turn was undone or a hint shown. */
    public boolean isAssisted() {
        return assisted;
    }

    public Result result() {
        return declared.isOver() ? declared : game.result();
    }

    public boolean isOver() {
        return result().isOver();
    }

    /** Whether a new game would discard something that a person has played. */
    public boolean isUnderWay() {
        return series().isUnderWay() || (!isOver() && undoTarget() >= 0 && !awaitsPlayers());
    }

    /** Whether this is a given position in which nobody has played yet, so that the players may still change. */
    public boolean awaitsPlayers() {
        return setUp && !isOver() && isUntouched();
    }

    /** The game as it stood when play began. */
    State beginning() {
        return game.upTo(given);
    }

    boolean isComputersTurn() {
        return !isOver() && !isPersonsTurn(game);
    }

    void play(String turn) {
        given = Math.min(given, game.length());
        game = game.play(turn);
        furthest = game;
    }

    boolean canUndo() {
        return declared.isOver() || undoTarget() >= 0;
    }

    /** Withdraws a resignation, or goes back to before a person's last turn. */
    void undo() {
        if (!declared.isOver()) {
            game = game.upTo(undoTarget());
        }
        declared = Result.ONGOING;
        assisted = true;
    }

    boolean canRedo() {
        return !declared.isOver() && game.length() < furthest.length();
    }

    void redo() {
        do {
            game = furthest.upTo(game.length() + 1);
        } while (canRedo() && !isPersonsTurn(game));
    }

    /** Who would lose by resigning: the only person, or else the side to move. */
    public Side resigner() {
        return seats.hasComputer() ? seats.side() : game.toMove();
    }

    /** Ends the match, unless the board has. */
    void end(Result result) {
        declared = game.result().isOver() ? Result.ONGOING : result;
    }

    void assist() {
        assisted = true;
    }

    void handTo(Seat other) {
        seats = seats.against(other);
    }

    /** Changes the rules of a game in which no turn stands. */
    void changeRules(RuleSet rules) {
        game = rules.from(game.exactPosition());
        furthest = game;
    }

    /** True once: when the match is first seen to be over. */
    boolean claimCount() {
        boolean first = isOver() && !counted;
        counted |= first;
        return first;
    }

    private int undoTarget() {
        for (State at = game; at.length() > 0; ) {
            at = at.upTo(at.length() - 1);
            if (isPersonsTurn(at)) {
                return at.length();
            }
        }
        return -1;
    }

    private boolean isPersonsTurn(State at) {
        return !seats.of(at.toMove()).isComputer();
    }
}
