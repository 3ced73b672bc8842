package muehle.app.study;

import java.util.List;
import muehle.app.board.BoardController;
import muehle.app.board.Presenter;
import muehle.app.board.Presenters;
import muehle.app.board.Scene;
import muehle.app.board.TurnInput;
import muehle.app.engine.EngineClient;
import muehle.app.engine.EnginePool;
import muehle.app.engine.EngineQuery;
import muehle.app.json.Json;
import muehle.engine.analysis.AnalysisText;
import muehle.engine.analysis.Grade;
import muehle.engine.analysis.Review;
import muehle.engine.analysis.Review.Verdict;
import muehle.engine.game.RuleSet;
import muehle.engine.game.State;
import muehle.engine.rules.Side;
import muehle.engine.search.Level;
import org.jspecify.annotations.Nullable;

/** The analysis board: a game to step through and try turns in, with the value of every turn and the game's review. */
public final class Analysis implements BoardController {
    private final Presenters games;
    private final EnginePool engines;
    private final Evaluation evaluation;
    private final EngineQuery reviewing;
    private Runnable changed = () -> {};
    private StudiedGame studied;
    private Explorer explorer;
    private TurnInput input;
    private @Nullable Review review;
    private boolean active;
    private boolean valuesShown = true;

    /** Whether the review should lead to the deciding turn: not once the player has moved on while it ran. */
    private boolean leadsOn;

    Analysis(Presenters games, EnginePool engines) {
        this.games = games;
        this.engines = engines;
        evaluation = new Evaluation(this::engineFor, () -> changed.run());
        reviewing = new EngineQuery(this::evaluate);
        Presenter first = games.all().get(0);
        studied = StudiedGame.bare(RuleSet.usual(first.variant()).start());
        explorer = new Explorer(studied.game(), true);
        input = first.input(this::play);
        input.offer(explorer.shown());
    }

    /** Runs after anything that may change the scene. */
    public void onChange(Runnable listener) {
        changed = listener;
    }

    /** Puts a game on the board, at its end; turns played there make a {@code growing} game longer. */
    void open(StudiedGame other, boolean growing) {
        studied = other;
        explorer = new Explorer(other.game(), growing);
        input = games.of(other.game()).input(this::play);
        discardReview();
        settle();
    }

    void restore(int turns, Json sideLine) {
        explorer.restore(turns, sideLine);
        settle();
    }

    /** Says whether the board is in sight. Out of sight it leaves the engine to the game being played. */
    public void setActive(boolean inSight) {
        active = inSight;
        if (!inSight && reviewing.isBusy()) {
            discardReview();
        }
        settle();
    }

    /** Shows the game, or its side line, after some turns. */
    public void show(int turns, boolean aside) {
        explorer.show(turns, aside);
        settle();
    }

    /** Moves along the shown line, as far as it goes. */
    public void step(int turns) {
        show(explorer.shown().length() + turns, explorer.isOnSideLine());
    }

    public void returnToGame() {
        show(explorer.origin(), false);
    }

    /** Plays one of the shown position's legal turns. */
    public void play(String turn) {
        State before = explorer.game();
        explorer.play(turn);
        if (!before.equals(explorer.game())) {
            studied = studied.with(explorer.game());
            discardReview();
        }
        settle();
    }

    public void showValues(boolean shown) {
        valuesShown = shown;
        settle();
    }

    public boolean showsValues() {
        return valuesShown;
    }

    /** Has the game reviewed, and if {@code leading} then shows the turn that decided it. */
    public void startReview(boolean leading) {
        discardReview();
        reviewing.ask(engineFor(explorer.game()), explorer.game(), "review", "reviewed", this::reviewed);
        leadsOn = leading;
    }

    public void cancelReview() {
        discardReview();
        settle();
    }

    /** The grade of the game's turn that has just been played on the board; null if it is fine or there is none. */
    public @Nullable Verdict criticism() {
        int turns = explorer.shown().length();
        if (review == null || turns == 0 || explorer.isOnSideLine()) {
            return null;
        }
        Verdict verdict = review.verdicts().get(turns - 1);
        return verdict.grade() == Grade.OK ? null : verdict;
    }

    /** Replaces the criticised turn by the better one, with its line to step through. */
    public void showBetter() {
        Verdict verdict = criticism();
        if (verdict != null) {
            explorer.branch(explorer.shown().length() - 1, verdict.better());
            settle();
        }
    }

    /** The criticised turn, from 1, that is on the board or whose better line is; else 0. */
    public int criticisedTurn() {
        if (explorer.isOnSideLine()) {
            return review != null && explorer.origin() > explorer.fork() ? explorer.origin() : 0;
        }
        return criticism() == null ? 0 : explorer.shown().length();
    }

    /** The turn, from 1, that decided the reviewed game; 0 if none did, as when the better side resigned. */
    public int decidedAt() {
        if (review == null
                || explorer.game().result().isOver()
                || !studied.sheet().result().isOver()) {
            return review == null ? 0 : review.decidedAt();
        }
        Side winner = studied.sheet().result().winner();
        int ahead = review.chances().get(explorer.game().length()).likeliest();
        return ahead == (winner == null ? 0 : winner == Side.WHITE ? 1 : -1) ? review.decidedAt() : 0;
    }

    public void showDecidingTurn() {
        if (decidedAt() > 0) {
            show(decidedAt(), false);
        }
    }

    /** Goes to the next turn that the review criticises, from the last back to the first. */
    public void showNextMistake() {
        int count = explorer.game().length();
        int from =
                explorer.isOnSideLine() ? explorer.fork() + 1 : explorer.shown().length();
        for (int i = from; review != null && i < from + count; i++) {
            if (review.verdicts().get(i % count).grade() != Grade.OK) {
                show(i % count + 1, false);
                return;
            }
        }
    }

    /** The game as it stands now, with its players and what was written about it. */
    public StudiedGame studied() {
        return studied;
    }

    public Explorer explorer() {
        return explorer;
    }

    public Evaluation evaluation() {
        return evaluation;
    }

    /** How the waiting for the review stands. */
    public EngineQuery reviewing() {
        return reviewing;
    }

    public @Nullable Review review() {
        return review;
    }

    @Override
    public TurnInput input() {
        return input;
    }

    @Override
    public Scene scene() {
        return AnalysisScenes.describe(this);
    }

    private EngineClient engineFor(State game) {
        return engines.get(games.of(game).engine(Level.MASTER));
    }

    private void discardReview() {
        reviewing.cancel();
        review = null;
    }

    private void reviewed(List<String> answer) {
        review = AnalysisText.review(answer);
        if (leadsOn) {
            showDecidingTurn();
        }
        evaluate();
    }

    private void settle() {
        leadsOn = false;
        input.offer(explorer.shown());
        evaluate();
    }

    private void evaluate() {
        evaluation.want(active && valuesShown && !reviewing.isBusy() ? explorer.shown() : null);
        changed.run();
    }
}
