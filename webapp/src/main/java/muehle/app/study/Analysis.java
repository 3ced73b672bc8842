package muehle.app.study;

import java.util.HashMap;
import java.util.List;
import muehle.app.board.BoardController;
import muehle.app.board.Scene;
import muehle.app.board.TurnInput;
import muehle.app.engine.EngineClient;
import muehle.engine.analysis.AnalysisText;
import muehle.engine.analysis.Grade;
import muehle.engine.analysis.Review;
import muehle.engine.analysis.Review.Verdict;
import muehle.engine.notation.TurnText;
import muehle.engine.record.GameRecord;
import muehle.engine.rules.Game;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Turn;
import org.jspecify.annotations.Nullable;

/** The analysis board: a game to step through and try turns in, with the value of every turn and the game's review. */
public final class Analysis implements BoardController {
    private final TurnInput input = new TurnInput(this::play);
    private final Evaluation evaluation;
    private final Inquiry reviewing;
    private Runnable changed = () -> {};
    private Subject subject = Subject.of(new GameRecord(Game.start(Rules.STANDARD), new HashMap<>()));
    private Explorer explorer = new Explorer(subject.record().game());
    private @Nullable Review review;
    private boolean active;
    private boolean valuesShown = true;

    /** Whether the review should lead to the deciding turn: not once the player has moved on while it ran. */
    private boolean leadsOn;

    Analysis(EngineClient engine) {
        evaluation = new Evaluation(engine, () -> changed.run());
        reviewing = new Inquiry(engine, this::evaluate);
        input.offer(explorer.shown());
    }

    /** Runs after anything that may change the scene. */
    public void onChange(Runnable listener) {
        changed = listener;
    }

    /** Puts a game on the board, at its end. */
    void open(Subject other) {
        subject = other;
        explorer = new Explorer(other.record().game());
        discardReview();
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
        show(explorer.fork(), false);
    }

    /** Plays one of the shown position's legal turns. */
    public void play(Turn turn) {
        Game before = explorer.game();
        explorer.play(turn);
        if (!before.equals(explorer.game())) {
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

    public void startReview() {
        discardReview();
        reviewing.ask(explorer.game(), "review", "reviewed", this::reviewed);
        leadsOn = true;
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
            explorer.branch(
                    explorer.shown().length() - 1,
                    verdict.better().stream().map(TurnText::parse).toList());
            settle();
        }
    }

    public void showDecidingTurn() {
        if (review != null && review.decidedAt() > 0) {
            show(review.decidedAt(), false);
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
    public Subject subject() {
        return subject.with(explorer.game());
    }

    public Explorer explorer() {
        return explorer;
    }

    public Evaluation evaluation() {
        return evaluation;
    }

    /** How the waiting for the review stands. */
    public Inquiry reviewing() {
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
