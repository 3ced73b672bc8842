package muehle.app.play;

import java.util.Arrays;
import muehle.app.board.Narrator;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.app.store.Setting;
import muehle.engine.rules.Game;
import muehle.engine.rules.Outcome;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;
import org.jspecify.annotations.Nullable;

/** A game with its players, the turns that were undone, and what the record needs to know of it. */
public final class Match {
    private final String id;
    private final Side side;
    private final boolean setUp;

    /** How many turns stood when play began. */
    private int given;

    private Opponent opponent;
    private Game game;

    /** The game with the undone turns played again. */
    private Game furthest;

    private @Nullable Side resigned;
    private boolean assisted;
    private boolean counted;

    Match(String id, Game game, Opponent opponent, Side side, boolean setUp) {
        this.id = id;
        this.game = game;
        this.furthest = game;
        this.opponent = opponent;
        this.side = side;
        this.setUp = setUp;
        this.given = game.length();
    }

    /** Reads what {@link #toJson} wrote, replaying every turn, or throws an {@code InputException}. */
    public static Match read(Json json) {
        Link link = Link.parse(json.text("link"));
        if (!link.has("opponent") || !link.has("side") || json.text("id").isEmpty()) {
            throw Json.damaged("game");
        }
        Match match = new Match(
                json.text("id"),
                link.game(Rules.STANDARD),
                Opponent.named(link.choice(Setting.OPPONENT)),
                sideNamed(link.choice(Setting.SIDE)),
                json.flag("setUp"));
        int shown = match.furthest.length() - json.count("undone");
        String resigned = json.text("resigned");
        if (shown < 0 || !Arrays.asList("", "white", "black").contains(resigned)) {
            throw Json.damaged("game");
        }
        match.game = match.furthest.upTo(shown);
        match.resigned = resigned.isEmpty() || match.isOver() ? null : sideNamed(resigned);
        match.given = json.count("given");
        match.assisted = json.flag("assisted");
        match.counted = json.flag("counted");
        return match;
    }

    /** The colour with a name that {@link Setting#SIDE} has vouched for. */
    public static Side sideNamed(String key) {
        return key.equals("black") ? Side.BLACK : Side.WHITE;
    }

    public Json toJson() {
        return new Json()
                .put("id", id)
                .put("link", linkTo(furthest).toString())
                .put("undone", furthest.length() - game.length())
                .put("resigned", resigned == null ? "" : Narrator.key(resigned))
                .put("setUp", setUp)
                .put("given", given)
                .put("assisted", assisted)
                .put("counted", counted);
    }

    /** The link to a game between this match's players. */
    public Link linkTo(Game other) {
        return Link.to(other).with("opponent", opponent.key()).with("side", Narrator.key(side));
    }

    /** The same through undo and reloads. */
    public String id() {
        return id;
    }

    public Game game() {
        return game;
    }

    public Opponent opponent() {
        return opponent;
    }

    /** The player's colour against the computer. */
    public Side side() {
        return side;
    }

    /** Whether it began from a given position or turns, which keeps it out of the record. */
    public boolean isSetUp() {
        return setUp;
    }

    /** Whether a turn was undone or a hint shown. */
    public boolean isAssisted() {
        return assisted;
    }

    @Nullable
    Side resigned() {
        return resigned;
    }

    public boolean isOver() {
        return resigned != null || game.outcome().isOver();
    }

    @Nullable
    Side winner() {
        return resigned != null ? resigned.opponent() : game.outcome().winner();
    }

    /** One of {@code 1-0}, {@code 0-1}, {@code 1/2-1/2} and {@code *}, a resignation included. */
    public String result() {
        if (resigned == null) {
            return game.outcome().result();
        }
        return (resigned == Side.BLACK ? Outcome.WHITE_WINS_ON_STONES : Outcome.BLACK_WINS_ON_STONES).result();
    }

    /** Whether a new game would discard something that a person has played. */
    public boolean isUnderWay() {
        return !isOver() && undoTarget() >= 0;
    }

    /** Whether this is a given position in which nobody has played yet, so that the players may still change. */
    public boolean awaitsPlayers() {
        return setUp && !isOver() && undoTarget() < given;
    }

    /** The game as it stood when play began. */
    Game beginning() {
        return game.upTo(given);
    }

    boolean isComputersTurn() {
        return !isOver() && !isPersonsTurn(game);
    }

    void play(Turn turn) {
        given = Math.min(given, game.length());
        game = game.play(turn);
        furthest = game;
    }

    boolean canUndo() {
        return resigned != null || undoTarget() >= 0;
    }

    /** Withdraws a resignation, or goes back to before a person's last turn. */
    void undo() {
        if (resigned == null) {
            game = game.upTo(undoTarget());
        }
        resigned = null;
        assisted = true;
    }

    boolean canRedo() {
        return resigned == null && game.length() < furthest.length();
    }

    void redo() {
        do {
            game = furthest.upTo(game.length() + 1);
        } while (canRedo() && !isPersonsTurn(game));
    }

    void resign() {
        resigned = opponent.isComputer() ? side : game.position().side();
    }

    void assist() {
        assisted = true;
    }

    void handTo(Opponent other) {
        opponent = other;
    }

    /** Changes the rules of a game in which no turn stands. */
    void changeRules(Rules rules) {
        game = Game.from(rules, game.position());
        furthest = game;
    }

    /** True once: when the match is first seen to be over. */
    boolean claimCount() {
        boolean first = isOver() && !counted;
        counted |= first;
        return first;
    }

    private int undoTarget() {
        for (int length = game.length() - 1; length >= 0; length--) {
            if (isPersonsTurn(game.upTo(length))) {
                return length;
            }
        }
        return -1;
    }

    private boolean isPersonsTurn(Game at) {
        return !opponent.isComputer() || at.position().side() == side;
    }
}
