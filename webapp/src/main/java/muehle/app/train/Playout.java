package muehle.app.train;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import muehle.app.App;
import muehle.app.analysis.Verdicts;
import muehle.app.board.Badge;
import muehle.app.board.BoardController;
import muehle.app.board.Scene;
import muehle.app.board.Tone;
import muehle.app.board.TurnInput;
import muehle.app.engine.EngineQuery;
import muehle.app.games.morris.NinePresenter;
import muehle.app.port.Engines;
import muehle.app.text.Phrase;
import muehle.engine.analysis.AnalysisText;
import muehle.engine.analysis.Chances;
import muehle.engine.game.Distance;
import muehle.engine.game.RuleSet;
import muehle.engine.game.State;
import muehle.engine.game.TurnValue;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.notation.Words;
import muehle.engine.protocol.GameText;
import muehle.engine.puzzle.Kind;
import muehle.engine.puzzle.Puzzle;
import muehle.engine.puzzle.Task;
import muehle.engine.puzzle.Verdict;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;
import muehle.engine.search.Level;
import org.jspecify.annotations.Nullable;

/**
 * An endgame played to its end against Master. A turn that is proven to give the goal away is named and taken back:
 * the first by the course's data, and later ones by Master's tables or a forced line.
 */
public final class Playout implements BoardController {
    /** Master's tables hold the endgames of up to so many stones. */
    private static final int TABLE_STONES = 8;

    private static final String ASSESS = "assess full nodes 200000";
    private static final int REPLY_MILLIS = 400;
    private static final int LOOK_MILLIS = 900;

    private final App app;
    private final Consumer<Boolean> reached;
    private final Runnable changed;
    private final TurnInput input = NinePresenter.NINE.input(this::attempt);
    private final EngineQuery query;
    private Runnable cancelPause = () -> {};

    private @Nullable Task first;
    private Phrase title = Phrase.NONE;
    private int firstDistance;

    /** The least result that will do: 1 for a win, 0 for a draw. */
    private int goal;

    private State game = RuleSet.usual(NineMensMorris.VARIANT).start();

    /** Of the player's turns, best first; none until Master has answered. */
    private List<TurnValue> values = List.of();

    /** A turn that waits for those values; else empty. */
    private String tried = "";

    /** What was wrong with the last try, or why there is no position. */
    private Phrase objection = Phrase.NONE;

    private boolean helped;
    private boolean hinted;
    private boolean watching;

    /** {@code reached} hears whether the goal was reached unaided. */
    Playout(App app, Consumer<Boolean> reached, Runnable changed) {
        this.app = app;
        this.reached = reached;
        this.changed = changed;
        query = new EngineQuery(changed);
    }

    /** Poses a position, after the turns that have been played from it already. */
    void pose(Puzzle puzzle, Phrase heading, List<String> turns, boolean withHelp) {
        Task task = puzzle.task();
        State resumed = task.game();
        for (String turn : turns) {
            resumed = resumed.play(turn);
        }
        first = task;
        title = heading;
        goal = puzzle.kind() == Kind.WIN ? 1 : 0;
        firstDistance = puzzle.moves();
        helped = withHelp;
        watching = false;
        show(resumed);
    }

    /** Empties the board, because of an obstacle or, without one, while the data loads. */
    void clear(Phrase reason) {
        close();
        first = null;
        objection = reason;
        input.lock(game.rules().start());
        changed.run();
    }

    void close() {
        query.cancel();
        cancelPause.run();
    }

    State game() {
        return game;
    }

    boolean wasHelped() {
        return helped;
    }

    public boolean isPosed() {
        return first != null;
    }

    public boolean isRunning() {
        return isPosed() && !game.result().isOver();
    }

    public boolean isSolved() {
        return isPosed()
                && !watching
                && (game.result().winner() == player()
                        || (goal == 0 && game.result().isDraw()));
    }

    public boolean isWatching() {
        return watching && isRunning();
    }

    /** Whether the engine has failed. */
    public boolean isStalled() {
        return !query.isBusy() && !query.state("").isNone();
    }

    public boolean canUndo() {
        return game.length() > 0 || input.isHalfMade() || !tried.isEmpty();
    }

    /** Whether the computer plays from tables now, and so perfectly. */
    public boolean hasTables() {
        return stones() <= TABLE_STONES;
    }

    /** Goes back to the player's last turn, or just asks again if the engine has failed. */
    void undo() {
        boolean stays = isStalled() || input.isHalfMade() || !tried.isEmpty() || game.length() == 0;
        helped |= !stays;
        watching = false;
        show(stays ? game : game.upTo(game.length() - (game.toMove() == player() ? 2 : 1)));
    }

    public void hint() {
        if (input.isOpen()) {
            helped = true;
            hinted = true;
            input.cancel();
            changed.run();
        }
    }

    /** Lets the computer play both sides, or stops that. */
    public void watch() {
        if (isRunning()) {
            helped = true;
            watching = !watching;
            show(game);
        }
    }

    @Override
    public TurnInput input() {
        return input;
    }

    @Override
    public void tap(int point) {
        if (isWatching()) {
            watch();
        } else {
            input.tap(point);
        }
    }

    @Override
    public Scene scene() {
        Scene scene = input.scene();
        if (!isPosed()) {
            return scene.headline(Phrase.of(objection.isNone() ? "learn.loading" : "learn.unavailable"))
                    .sentence(objection, Tone.BAD)
                    .thinking(objection.isNone());
        }
        Phrase strength = Phrase.of(hasTables() ? "endgames.perfect" : "opponent.master");
        scene.seats(player(), Phrase.of("seat.you"), Phrase.of("seat.computer", strength));
        if (!isRunning()) {
            return isSolved()
                    ? scene.headline(Phrase.of("learn.solved")).sentence(scene.sentence(), Tone.GOOD)
                    : scene.sentence(scene.sentence().then(Phrase.of("endgames.again")), Tone.NEUTRAL);
        }
        scene.headline(title).thinking(!isStalled() && !input.isOpen());
        String best = best();
        if (hinted && !best.isEmpty() && input.isOpen() && input.completions().isEmpty()) {
            scene.suggest(best, Tone.HINT);
        }
        if (input.isHalfMade() || !input.error().isNone()) {
            return scene;
        }
        if (hinted && !best.isEmpty() && input.isOpen()) {
            return scene.sentence(Phrase.of("learn.hint.turn", best), Tone.HINT);
        }
        if (!objection.isNone()) {
            if (!input.isOpen()) {
                scene.markLastTurn(new Badge(Tone.BAD, "?", true, Phrase.of("learn.point.wrong")));
            }
            return scene.sentence(objection, Tone.BAD);
        }
        Phrase engine = query.state("");
        if (!input.isOpen()) {
            Phrase waiting = Phrase.of(watching ? "learn.watch" : "status.thinking");
            return scene.sentence(engine.isNone() ? waiting : engine, isStalled() ? Tone.BAD : Tone.NEUTRAL);
        }
        Chances standing = Chances.ofBest(values);
        if (game.length() > 0 && !values.isEmpty() && standing.likeliest() < goal) {
            return scene.sentence(Verdicts.ofPosition(standing, player()).then(Phrase.of("endgames.back")), Tone.BAD);
        }
        Phrase task = Phrase.of(goal > 0 ? "endgames.task.win" : "endgames.task.hold");
        return scene.sentence(task.then(progress()).then(engine), Tone.NEUTRAL);
    }

    /** How far the goal is, where that is known. */
    private Phrase progress() {
        if (goal == 0) {
            return Phrase.of(
                    "endgames.toDraw", (Rules.STANDARD.drawAfter() - position().quiet() + 1) / 2);
        }
        if (game.length() > 0 && values.isEmpty()) {
            return Phrase.NONE;
        }
        Distance distance = game.length() == 0
                ? new Distance(firstDistance, stones() == 6)
                : values.get(0).distance();
        return distance == null
                ? Verdicts.ofPosition(Chances.ofBest(values), player())
                : Phrase.of(distance.toEnd() ? "endgames.toWin" : "endgames.toCapture", distance.turns());
    }

    /** The player's best turn; empty while it is not known. */
    private String best() {
        if (first != null && game.length() == 0) {
            return first.intended().turn();
        }
        return values.isEmpty() ? "" : values.get(0).turn();
    }

    private void attempt(String turn) {
        tried = turn;
        input.lock(game.play(turn));
        judge();
    }

    private void judge() {
        objection = objectionTo(tried);
        if (!objection.isNone()) {
            tried = "";
            helped = true;
            pause(LOOK_MILLIS, () -> input.offer(game));
            changed.run();
        } else if (!values.isEmpty()) {
            show(game.play(tried));
        }
    }

    private Phrase objectionTo(String turn) {
        if (first != null && game.length() == 0) {
            Verdict verdict = first.answerTo(turn).verdict();
            return verdict.isRight()
                    ? Phrase.NONE
                    : Phrase.of(verdict == Verdict.LOSES ? "openings.loses" : "openings.missesWin", turn);
        }
        Chances standing = Chances.ofBest(values);
        for (TurnValue value : values) {
            Chances chances = Chances.of(value);
            // Where the goal is gone for certain, no turn can give it away.
            if (value.turn().equals(turn)
                    && value.proven()
                    && chances.likeliest() < goal
                    && !(standing.proven() && standing.likeliest() < goal)) {
                if (chances.likeliest() < 0) {
                    return Phrase.of("openings.loses", turn);
                }
                return standing.proven()
                        ? Phrase.of("openings.missesWin", turn)
                        : Phrase.of("practice.wrong", turn, Verdicts.ofTurn(chances));
            }
        }
        return Phrase.NONE;
    }

    private void show(State next) {
        close();
        game = next;
        values = List.of();
        tried = "";
        objection = Phrase.NONE;
        hinted = false;
        input.lock(game);
        if (isSolved()) {
            reached.accept(!helped);
        } else if (isRunning() && game.toMove() == player()) {
            if (!watching) {
                input.offer(game);
            }
            ask(ASSESS, "assessed", this::take);
        } else if (isRunning()) {
            ask("go", "bestmove", lines -> {
                String reply = Words.split(lines.get(lines.size() - 1)).get(1);
                pause(watching ? LOOK_MILLIS : REPLY_MILLIS, () -> show(game.play(reply)));
            });
        }
        changed.run();
    }

    private void take(List<String> answer) {
        values = AnalysisText.assessments(answer);
        if (watching) {
            pause(LOOK_MILLIS, () -> show(game.play(best())));
        } else if (!tried.isEmpty()) {
            judge();
        }
        changed.run();
    }

    private void ask(String command, String lastWord, Consumer<List<String>> answered) {
        List<String> lines = new ArrayList<>(GameText.lines(game));
        lines.add("setoption name Level value " + Level.MASTER.id());
        lines.add(command);
        query.ask(app.engines().get(Engines.Kind.of(game.rules(), Level.MASTER.id())), lines, lastWord, answered);
    }

    private void pause(int millis, Runnable then) {
        cancelPause = app.scheduler().after(millis, () -> {
            then.run();
            changed.run();
        });
    }

    private Side player() {
        return game.upTo(0).toMove();
    }

    private Position position() {
        return NineMensMorris.game(game).position();
    }

    private int stones() {
        return Bits.count(position().white() | position().black());
    }
}
