package muehle.app.play;

import java.util.List;
import muehle.app.board.Presenters;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.app.link.MoveLink;
import muehle.app.link.MoveLinkText;
import muehle.engine.game.GameEngine;
import muehle.engine.game.Result;
import muehle.engine.game.RuleSet;
import muehle.engine.game.State;
import muehle.engine.rules.Side;
import muehle.engine.search.Level;
import org.jspecify.annotations.Nullable;

/**
 * One game between two players, however it is played: its turns, its players, its clock and its result. A finished
 * match never changes. Undo after the end goes on in a copy, which is a match of its own.
 */
public final class Match {
    /** Stands between the id of a match and the rest of its copy's id. */
    public static final String COPY_MARK = "-";

    private final String id;
    private final Mode mode;
    private final boolean setUp;
    private double time;

    /** How many turns stood when play began. */
    private int given;

    private Seats seats;

    /** Whether Master plays in the place of Unbeatable, whose proof needs the usual start and the usual rules. */
    private boolean standIn;

    private Series series = Series.NONE;
    private GameClock clock = new GameClock(TimeControl.OFF);
    private boolean facing;
    private State game;

    /** The game with the undone turns played again. */
    private State furthest;

    /** A result that the board does not show, such as a resignation. */
    private Result declared = Result.ONGOING;

    private boolean assisted;
    private boolean held;
    private @Nullable MoveLink lastLink;
    private MoveLink.@Nullable Offer draft;

    Match(String id, Mode mode, State game, Seats seats, boolean setUp) {
        this.id = id;
        this.mode = mode;
        this.game = game;
        this.seats = seats;
        this.setUp = setUp;
        furthest = game;
        given = game.length();
    }

    /** A match by move links. {@code draft} is the answer to the last link so far, or that link itself. */
    public static Match byLink(Side side, MoveLink lastLink, MoveLink draft) {
        Seats seats = new Seats(side, Seat.PERSON).named(List.of(draft.name(side), draft.name(side.opponent())));
        Match match = new Match("" + lastLink.id(), Mode.CORRESPONDENCE, draft.game(), seats, false);
        match.given = 0;
        match.end(draft.result());
        match.lastLink = lastLink;
        match.draft = draft.equals(lastLink) ? null : draft.offer();
        return match;
    }

    /** Reads what {@link #toJson} wrote, replaying every turn, or throws an {@code InputException}. */
    public static Match read(Json json, Presenters games) {
        MatchSummary summary = MatchSummary.read(json);
        String id = summary.id();
        Match match = new Match(id, summary.mode(), games.game(summary.link()), summary.seats(), json.flag("setUp"));
        match.game = match.furthest.upTo(summary.length());
        Result result = summary.result();
        Link ending = new Link().with("result", result.text()).with("reason", result.reason());
        if (!result.equals(match.game.result().isOver() ? match.game.result() : ending.result(match.game))) {
            throw Json.damaged("result");
        }
        match.end(result);
        match.time = summary.time();
        match.given = json.count("given");
        match.standIn = json.flag("standIn");
        match.series = Series.read(json.object("series"));
        match.clock = GameClock.read(json.object("clock"));
        match.facing = json.flag("facing");
        match.assisted = json.flag("assisted");
        match.held = json.flag("held") && match.game.length() > 0;
        if (match.mode == Mode.CORRESPONDENCE) {
            match.lastLink = MoveLinkText.read(json.text("lastLink"), games.variants());
            match.draft = json.has("draft") ? MoveLink.Offer.withId(json.text("draft")) : null;
            if (!id.equals("" + match.lastLink.id()) || !match.lastLink.leadsTo(match.game)) {
                throw Json.damaged("lastLink");
            }
        }
        return match;
    }

    /** Fields with their default value are left out, since thousands of matches share the browser's quota. */
    public Json toJson() {
        return new Json()
                .put("id", id)
                .put("mode", mode.id())
                .put("time", time)
                .put("link", Link.to(furthest).with(seats.link()).toString())
                .put("result", isOver() ? result().text() : "")
                .put("reason", result().reason())
                .put("names", seats.names())
                .put("undone", furthest.length() - game.length())
                .put("setUp", setUp)
                .put("given", given)
                .put("standIn", standIn)
                .put("facing", facing)
                .put("assisted", assisted)
                .put("held", held)
                .put("series", series.sets() > 0 ? series.toJson() : new Json())
                .put("clock", clock.isOn() ? clock.toJson() : new Json())
                .put("lastLink", lastLink == null ? "" : MoveLinkText.write(lastLink))
                .put("draft", draft == null ? "" : draft.id())
                .withoutDefaults();
    }

    /** The link to the match as it stands. */
    public Link link() {
        return Link.to(game, result()).with(seats.link());
    }

    public String id() {
        return id;
    }

    /** The id that a match shares with its copies. */
    public String originalId() {
        return id.contains(COPY_MARK) ? id.substring(0, id.indexOf(COPY_MARK)) : id;
    }

    public Mode mode() {
        return mode;
    }

    /** When it was last saved, in milliseconds since 1970; 0 if it never was. */
    public double time() {
        return time;
    }

    public State game() {
        return game;
    }

    /** Who really plays. */
    public Seats seats() {
        return seats;
    }

    /** Who was asked for, and so plays the next game if that allows it. */
    public Seats chosenSeats() {
        return standIn ? seats.against(Seat.named(GameEngine.UNBEATABLE)) : seats;
    }

    /** The games between these players so far, this one included once it is over. */
    public Series series() {
        return isOver() ? series.after(result(), seats.side()) : series;
    }

    public GameClock clock() {
        return clock;
    }

    /** Whether the players sit on opposite sides of the device. */
    public boolean isFacing() {
        return facing;
    }

    /** The last move link that was received or sent; null in other modes. */
    public @Nullable MoveLink lastLink() {
        return lastLink;
    }

    /** What the answer to {@link #lastLink} offers; null while there is no answer. */
    public MoveLink.@Nullable Offer draft() {
        return draft;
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

    /** Who would lose by resigning: the only person, or else the side to move. */
    public Side resigner() {
        return seats.hasComputer() ? seats.side() : game.toMove();
    }

    /** Whether no turn stands that a person has played here. */
    public boolean isUntouched() {
        return undoTarget() < given;
    }

    /** Unbeatable has no clock, since it must not lose on time. */
    public boolean hasClock(Side side) {
        return clock.isOn() && !seats.of(side).isUnbeatable();
    }

    boolean hasStandIn() {
        return standIn;
    }

    /** Whether the coach has stopped the computer, so that the player can take the last turn back. */
    boolean isHeld() {
        return held;
    }

    /** The game as it stood when play began. */
    State beginning() {
        return game.upTo(given);
    }

    boolean isComputersTurn() {
        return !isOver() && !isPersonsTurn(game);
    }

    /** A copy of this finished match in which play can go on. */
    Match copy(String newId, Presenters games) {
        return read(toJson().put("id", newId), games);
    }

    void arrange(Series earlierGames, TimeControl control, boolean faceToFace) {
        series = earlierGames;
        clock = new GameClock(control);
        facing = faceToFace;
    }

    /** Each save is later than the one before, even if the device's clock has been put back. */
    void stamp(double now) {
        time = Math.min(Math.max(Math.floor(now), time + 1), MatchSummary.END_OF_TIME);
    }

    void play(String turn) {
        given = Math.min(given, game.length());
        game = game.play(turn);
        furthest = game;
        clock.credit(game);
    }

    /** Time that is up cannot be taken back. */
    boolean canUndo() {
        return declared.isOver() ? !(clock.isOn() && declared.reason().equals(Result.TIME)) : undoTarget() >= 0;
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
        return game.length() < furthest.length();
    }

    void redo() {
        do {
            game = furthest.upTo(game.length() + 1);
        } while (canRedo() && !isPersonsTurn(game));
    }

    /** Ends the match, unless the board has. */
    void end(Result result) {
        if (result.isOver() && !game.result().isOver()) {
            declared = result;
            furthest = game;
        }
    }

    void assist() {
        assisted = true;
    }

    void hold(boolean wanted) {
        held = wanted;
    }

    /** Seats the players. Unbeatable's name stands only on a game that it plays from the start. */
    void seat(Seats chosen) {
        boolean fromStart = game.length() == 0 || seats.opponent().isUnbeatable();
        boolean proved = fromStart && !setUp && !isOver() && game.variant().proofHolds(game);
        standIn = chosen.opponent().isUnbeatable() && !proved;
        seats = standIn ? chosen.against(new Seat(Level.MASTER)) : chosen;
    }

    /** Changes the rules of a game in which no turn stands. */
    void changeRules(RuleSet rules) {
        game = rules.from(game.exactPosition());
        furthest = game;
        seat(chosenSeats());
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
