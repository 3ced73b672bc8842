package muehle.app.games.morris;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import muehle.app.App;
import muehle.app.analysis.Verdicts;
import muehle.app.board.Badge;
import muehle.app.board.BoardController;
import muehle.app.board.Narrator;
import muehle.app.board.Scene;
import muehle.app.board.Tone;
import muehle.app.board.TurnInput;
import muehle.app.engine.EngineQuery;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.app.play.Match;
import muehle.app.play.Tally;
import muehle.app.port.Engines;
import muehle.app.port.Resources;
import muehle.app.route.View;
import muehle.app.text.Phrase;
import muehle.engine.analysis.Chances;
import muehle.engine.game.RuleSet;
import muehle.engine.game.State;
import muehle.engine.game.TurnValue;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.puzzle.OpeningTraps;
import muehle.engine.rules.Game;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Side;
import muehle.engine.search.Dice;
import muehle.engine.search.Level;

/**
 * The first turns with their proven values. In the drill these are hidden: the page plays the other side's most
 * dangerous turns, and takes back any of the player's that throws value away.
 */
public final class OpeningExplorer implements BoardController {
    /** As far as Master's tables are exact. */
    public static final int TURNS = 7;

    /** The drill picks at random among so many of the most dangerous turns, so that it varies. */
    private static final int CANDIDATES = 3;

    private static final int REPLY_MILLIS = 600;

    private final App app;
    private final Resources resources;
    private final Dice dice;
    private final Runnable passed;
    private final TurnInput input = new MorrisInput(NinePresenter.NINE, this::play);
    private final EngineQuery query;

    private Runnable changed = () -> {};
    private Runnable cancelReply = () -> {};
    private OwnOpenings own = new OwnOpenings();
    private State game = RuleSet.usual(NineMensMorris.VARIANT).start();
    private OpeningTraps traps = OpeningTraps.NONE;

    /** The engine's answer for the present position; empty until it has come. */
    private List<String> answer = List.of();

    private List<OpeningTurn> turns = List.of();

    /** After how many turns the drill began, which also gives the player's side; -1 outside it. */
    private int drillStart = -1;

    private int slips;
    private Phrase warning = Phrase.NONE;

    /** An explorer that runs {@code passed} at the end of each drill without a slip. */
    public OpeningExplorer(App app, Resources resources, Dice dice, Runnable passed) {
        this.resources = resources;
        this.passed = passed;
        this.app = app;
        this.dice = dice;
        query = new EngineQuery(() -> changed.run());
    }

    /** The explorer's address for a game's first turns, as far as there is still a choice to show. */
    static Link from(State game) {
        return address(
                game.hasUsualStart() ? game.upTo(TURNS - 1) : game.rules().start());
    }

    private static Link address(State game) {
        return Link.to(game).only(List.of("flying", "moves")).with("view", View.OPENINGS.id());
    }

    public void onChange(Runnable listener) {
        changed = listener;
    }

    /** Takes on the present address, or throws an {@link InputException}. The limit is the tables' own 50 turns. */
    public void follow() {
        app.router().address().choice("game", List.of(Link.DEFAULT_GAME));
        State given = app.router()
                .address()
                .only(List.of("flying", "moves"))
                .game(NineMensMorris.VARIANT)
                .upTo(TURNS);
        Json memory = app.router().screenMemory();
        drillStart = Math.min(memory.count("drill") - 1, given.length());
        slips = memory.count("slips");
        show(given);
        if (traps.equals(OpeningTraps.NONE)) {
            // Without the file, the replies that lose still give an order.
            resources.load("data/" + OpeningTraps.NAME, this::takeTraps, () -> {});
        }
        OwnOpenings counted = new OwnOpenings();
        app.scheduler().inSlices(app.matches().finished(), past -> counted.add(past, app.games()), () -> {
            own = counted;
            changed.run();
        });
    }

    public void close() {
        query.cancel();
        cancelReply.run();
    }

    public State game() {
        return game;
    }

    /** The turns to list, best first; none in the drill, or until they have come. */
    public List<OpeningTurn> choices() {
        return isDrilling() ? List.of() : turns;
    }

    /** How the player's own games with this turn went. */
    public Tally played(OpeningTurn turn) {
        return own.after(game.play(turn.turn()));
    }

    public void back() {
        if (!isDrilling()) {
            show(game.upTo(game.length() - 1));
        }
    }

    public boolean isDrilling() {
        return drillStart >= 0;
    }

    public boolean canDrill() {
        return isDrilling() || game.length() < TURNS;
    }

    /** Drills from here as the side to move, or begins the same drill again. */
    public void drill() {
        drillStart = isDrilling() ? drillStart : game.length();
        slips = 0;
        show(game.upTo(drillStart));
    }

    public void stopDrill() {
        drillStart = -1;
        show(game);
    }

    /** Plays a legal turn. */
    public void play(String turn) {
        for (OpeningTurn choice : turns) {
            if (isDrilling()
                    && choice.turns().contains(turn)
                    && choice.result() < turns.get(0).result()) {
                slips++;
                warning = Phrase.of(choice.result() < 0 ? "openings.loses" : "openings.missesWin", turn);
                input.offer(game);
                remember();
                return;
            }
        }
        advance(turn);
    }

    @Override
    public TurnInput input() {
        return input;
    }

    @Override
    public Scene scene() {
        Scene scene = input.scene();
        if (isDrilling()) {
            scene.seats(player(), Phrase.of("seat.you"), Narrator.colour(player().opponent()));
        }
        if (input.isHalfMade() || !input.error().isNone()) {
            return scene;
        }
        if (game.length() >= TURNS) {
            return isDrilling()
                    ? scene.headline(Phrase.of("openings.through"))
                            .sentence(
                                    slips == 0 ? Phrase.of("openings.flawless") : Phrase.of("openings.slips", slips),
                                    Tone.NEUTRAL)
                    : scene.sentence(Phrase.of("openings.end", TURNS), Tone.NEUTRAL);
        }
        if (turns.isEmpty()) {
            return scene.sentence(query.state(""), query.isBusy() ? Tone.NEUTRAL : Tone.BAD);
        }
        if (isDrilling()) {
            Phrase task = Phrase.of(
                    turns.get(0).result() > 0
                            ? "openings.findWin"
                            : turns.get(0).result() < 0 ? "openings.lost" : "openings.hold");
            return warning.isNone()
                    ? scene.sentence(game.toMove() == player() ? task : Phrase.NONE, Tone.NEUTRAL)
                    : scene.sentence(warning, Tone.BAD);
        }
        mark(scene);
        return scene.sentence(Verdicts.ofPosition(turns.get(0).chances(), game.toMove()), Tone.NEUTRAL);
    }

    /** One badge for each group of turns. A draw's shows how often the opponent goes wrong. */
    private void mark(Scene scene) {
        List<TurnValue> values = new ArrayList<>();
        Map<String, Badge> badges = new HashMap<>();
        for (OpeningTurn turn : turns) {
            Chances chances = turn.chances();
            String label = turn.trap() >= 0 ? "" + turn.trap() : Verdicts.sign(chances);
            values.add(new TurnValue(List.of(turn.turn()), chances.win(), chances.loss(), true));
            badges.put(turn.turn(), new Badge(Verdicts.tone(chances), label, true, turn.describe()));
        }
        scene.markChoices(
                values, best -> Objects.requireNonNull(badges.get(best.get(0).turn())));
    }

    private Side player() {
        return game.upTo(drillStart).toMove();
    }

    private void advance(String turn) {
        show(game.play(turn));
        if (isDrilling() && game.length() == TURNS && slips == 0) {
            passed.run();
        }
    }

    private void show(State next) {
        close();
        game = next;
        answer = List.of();
        turns = List.of();
        warning = Phrase.NONE;
        if (isDrilling() || game.length() >= TURNS) {
            input.lock(game);
        } else {
            input.offer(game);
        }
        if (game.length() < TURNS) {
            query.ask(
                    app.engines().get(Engines.Kind.of(RuleSet.usual(NineMensMorris.VARIANT), Level.MASTER.id())),
                    game,
                    "opening",
                    "explored",
                    this::take);
        }
        remember();
    }

    private void takeTraps(String text) {
        try {
            traps = OpeningTraps.parse(text);
        } catch (InputException damaged) {
            return;
        }
        if (!answer.isEmpty()) {
            rank();
            changed.run();
        }
    }

    /** The traps were measured with flying. */
    private void rank() {
        Game played = NineMensMorris.game(game);
        turns = OpeningTurn.read(answer, played.position(), played.rules().flying() ? traps : OpeningTraps.NONE);
    }

    private void take(List<String> lines) {
        answer = lines;
        rank();
        Match match = app.play().match();
        if (!match.isOver() && game.length() > 0 && match.game().position().equals(game.position())) {
            app.play().assist();
        }
        if (isDrilling() && game.toMove() != player()) {
            cancelReply = app.scheduler().after(REPLY_MILLIS, () -> advance(dangerousTurn()));
        } else if (isDrilling()) {
            input.offer(game);
        }
        changed.run();
    }

    private String dangerousTurn() {
        OpeningTurn best = turns.get(0);
        List<OpeningTurn> likely = new ArrayList<>(turns.subList(0, Math.min(CANDIDATES, turns.size())));
        likely.removeIf(turn -> turn.result() < best.result() || 2 * turn.danger() < best.danger());
        List<String> images = likely.get(dice.below(likely.size())).turns();
        return images.get(dice.below(images.size()));
    }

    private void remember() {
        app.router()
                .update(address(game), new Json().put("drill", drillStart + 1).put("slips", slips));
        changed.run();
    }
}
