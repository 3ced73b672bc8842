package muehle.app.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import muehle.app.engine.EngineClient;
import muehle.app.engine.EngineQuery;
import muehle.app.history.Mistake;
import muehle.app.text.Phrase;
import muehle.engine.analysis.AnalysisText;
import muehle.engine.analysis.Grade;
import muehle.engine.analysis.Review;
import muehle.engine.analysis.Review.Verdict;
import muehle.engine.game.Remark;
import muehle.engine.game.Result;
import muehle.engine.game.State;
import muehle.engine.rules.Side;
import muehle.engine.search.Level;
import org.jspecify.annotations.Nullable;

/** One game's review as it comes in, draft by draft, and what is told of it to this player. */
public final class GameReview {
    private static final int MOMENTS = 3;

    private final StudiedGame studied;
    private final List<State> states;
    private final EngineQuery query;
    private @Nullable Review review;
    private List<Integer> chosen = List.of();
    private int drafts;
    private boolean done;
    private boolean verdictsShown;

    /** It runs {@code changed} while it waits. */
    GameReview(StudiedGame studied, Runnable changed) {
        this.studied = studied;
        states = studied.game().history();
        query = new EngineQuery(changed);
        Level level = studied.seats().opponent().level();
        verdictsShown = level != null && level.compareTo(Level.HARD) >= 0;
    }

    /** Runs {@code arrived} with each draft, and with the last word. */
    void start(EngineClient engine, Runnable arrived) {
        query.onLine(lines -> {
            if (AnalysisText.endsDraft(lines.get(lines.size() - 1))) {
                take(Objects.requireNonNull(AnalysisText.draft(lines)));
                arrived.run();
            }
        });
        query.ask(engine, studied.game(), AnalysisText.FULL_REVIEW, "reviewed", lines -> {
            take(AnalysisText.review(lines));
            done = true;
            arrived.run();
        });
    }

    /** How the waiting stands. */
    public EngineQuery query() {
        return query;
    }

    /** Whether it runs or has ended well. */
    public boolean isStarted() {
        return done || query.isBusy();
    }

    public boolean isDone() {
        return done;
    }

    /** The latest that is known; null before the first draft, and after a failure. */
    public @Nullable Review result() {
        return isStarted() ? review : null;
    }

    /** Whether the graph and the grades of perfect play are shown. They lead only against Hard and above. */
    public boolean showsVerdicts() {
        return verdictsShown;
    }

    void showVerdicts(boolean shown) {
        verdictsShown = shown;
    }

    /** The turn, from 1, that decided the game; 0 if none did, as when it is unfinished or the better side resigned. */
    public int decidedAt() {
        Review known = result();
        return known == null ? 0 : decidedAt(known);
    }

    /** Up to three turns in their order: the one that lost the game, and the player's own that weigh most. */
    public List<Moment> moments() {
        List<Moment> moments = new ArrayList<>();
        for (int turn : result() == null ? List.<Integer>of() : chosen) {
            moments.add(moment(turn));
        }
        return moments;
    }

    /** Every turn that there is something to say of. */
    public List<Moment> all() {
        List<Moment> moments = new ArrayList<>();
        for (int turn = 1; result() != null && turn <= states.size() - 1; turn++) {
            Moment moment = at(turn);
            if (moment != null) {
                moments.add(moment);
            }
        }
        return moments;
    }

    /** Differs whenever what is told does. */
    public List<Object> revision() {
        return List.of(this, result() == null ? 0 : drafts, verdictsShown);
    }

    /** What a finished review says in place of moments; nothing if it has some. */
    public Phrase summary() {
        Review known = result();
        if (known == null || !done || !chosen.isEmpty()) {
            return Phrase.NONE;
        }
        return Phrase.of(known.isClean() ? "review.clean" : "review.noMoments");
    }

    /** What there is to say of a turn, counted from 1, if anything. */
    public @Nullable Moment at(int turn) {
        Review known = result();
        if (known == null || turn == 0) {
            return null;
        }
        Verdict verdict = known.verdicts().get(turn - 1);
        boolean slip = verdict.remark() != null && verdict.remark().isSlip() && isOwn(turn);
        return slip || (verdictsShown && verdict.grade() != Grade.OK) || chosen.contains(turn) ? moment(turn) : null;
    }

    /** Where the review opens: at the turn with which the player lost, or else at the first moment; 0 for none. */
    int opening() {
        Review known = result();
        int lost = known == null ? 0 : losingTurn(known);
        if (lost > 0 && isOwn(lost)) {
            return lost;
        }
        return chosen.isEmpty() ? 0 : chosen.get(0);
    }

    /** The player's own turns that threw a win or a draw away, as tasks. */
    public List<Mistake> mistakes() {
        List<Mistake> mistakes = new ArrayList<>();
        Review known = result();
        if (known != null && done) {
            for (int turn : ownMistakes(known)) {
                mistakes.add(Mistake.of(states.get(turn), known));
            }
        }
        return mistakes;
    }

    private void take(Review next) {
        review = next;
        chosen = choose(next);
        drafts++;
    }

    private int decidedAt(Review known) {
        Result ending = studied.sheet().result();
        int ahead = known.chances().get(studied.game().length()).likeliest();
        int winner = ending.winner() == null ? 0 : ending.winner() == Side.WHITE ? 1 : -1;
        return ending.isOver() && (studied.game().result().isOver() || ahead == winner) ? known.decidedAt() : 0;
    }

    /** The turn that decided a game with a winner; else 0. */
    private int losingTurn(Review known) {
        return studied.sheet().result().winner() == null || isUnforeseeable(decidedAt(known)) ? 0 : decidedAt(known);
    }

    /** Whether only the verdicts may call a turn a mistake. Elsewhere it is judged by what it does on the board. */
    private boolean isUnforeseeable(int turn) {
        return turn <= studied.game().variant().unforeseeableTurns()
                && studied.game().hasUsualStart();
    }

    /** The turn that lost the game, then the remarks that weigh most, and where those are few, the last mistakes. */
    private List<Integer> choose(Review known) {
        List<Integer> turns = new ArrayList<>();
        if (losingTurn(known) > 0) {
            turns.add(losingTurn(known));
        }
        List<List<Integer>> sources = new ArrayList<>();
        for (Side side : Side.values()) {
            if (!studied.seats().of(side).isComputer()) {
                sources.add(known.moments(studied.game(), side));
            }
        }
        for (int rank = 0; rank < MOMENTS; rank++) {
            for (List<Integer> source : sources) {
                if (rank < source.size() && turns.size() < MOMENTS && !turns.contains(source.get(rank))) {
                    turns.add(source.get(rank));
                }
            }
        }
        List<Integer> mistakes = ownMistakes(known);
        for (int i = mistakes.size() - 1; i >= 0 && turns.size() < MOMENTS; i--) {
            if (!turns.contains(mistakes.get(i))) {
                turns.add(mistakes.get(i));
            }
        }
        turns.sort((one, other) -> one - other);
        return turns;
    }

    private List<Integer> ownMistakes(Review known) {
        List<Integer> turns = new ArrayList<>();
        for (int turn = 1; turn <= known.verdicts().size(); turn++) {
            if (known.verdicts().get(turn - 1).grade().isMistake() && isOwn(turn) && !isUnforeseeable(turn)) {
                turns.add(turn);
            }
        }
        return turns;
    }

    private Moment moment(int turn) {
        Review known = Objects.requireNonNull(review);
        Verdict verdict = known.verdicts().get(turn - 1);
        Remark remark = verdict.remark();
        boolean lostGame = turn == losingTurn(known);
        // A slip is the plainer way to tell a mistake, but a mistake is never praised.
        boolean graded = lostGame
                || (verdict.grade().isMistake() && !isUnforeseeable(turn))
                || (verdictsShown && verdict.grade() != Grade.OK);
        boolean told = remark != null && (remark.isSlip() || !graded);
        return new Moment(states.get(turn), verdict, told ? remark : null, graded, lostGame);
    }

    private boolean isOwn(int turn) {
        return !studied.seats().of(states.get(turn).lastMover()).isComputer();
    }
}
