package muehle.engine.analysis;

import static muehle.engine.search.Assessment.CERTAIN;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntConsumer;
import muehle.engine.analysis.Review.Verdict;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;
import muehle.engine.search.Assessment;
import muehle.engine.search.Assessor;
import muehle.engine.search.Limits;

/**
 * Reviews a game. It works backwards, and values each played turn by what it has learnt about the position that
 * followed, so the game itself lends the search its depth. All limits are counts of nodes: a fresh assessor gives the
 * same review on every machine.
 */
public final class Reviewer {
    private static final int FIRST_LOOK_NODES = 60_000;
    private static final int SECOND_LOOK_NODES = 400_000;
    private static final int TURNS_PER_SECOND_LOOK = 5;
    private static final int FEWEST_SECOND_LOOKS = 6;

    /** A turn that seems to cost less than this is not looked at again. */
    private static final int HARMLESS = 80;

    /** A longer game gets fewer nodes for each turn, down to a tenth. */
    private static final int LONG_GAME = 120;

    private final Assessor assessor;
    private final List<Turn> turns;

    /** The game before each turn, then its end. */
    private final List<Game> stages = new ArrayList<>();

    private final List<List<Assessment>> assessments;
    private final boolean[] lookedTwice;
    private final Chances[] values;

    private Reviewer(Game game, Assessor assessor) {
        this.assessor = assessor;
        turns = game.turns();
        Game stage = game.upTo(0);
        for (Turn turn : turns) {
            stage = goingOn(stage);
            stages.add(stage);
            stage = stage.play(turn);
        }
        stages.add(stage);
        assessments = new ArrayList<>(Collections.nCopies(stages.size(), List.of()));
        lookedTwice = new boolean[stages.size()];
        values = new Chances[stages.size()];
    }

    /** Reviews a game, and reports how far it is in percent. */
    public static Review review(Game game, Assessor assessor, IntConsumer progress) {
        Reviewer reviewer = new Reviewer(game, assessor);
        reviewer.look(progress);
        return reviewer.conclude();
    }

    /** The game itself, or where a record plays on past a draw, a new one from the same stones. */
    public static Game goingOn(Game game) {
        Position at = game.position();
        Position fresh = new Position(at.white(), at.black(), at.side(), at.whiteInHand(), at.blackInHand(), 0);
        return game.outcome().isDraw() ? Game.from(game.rules(), fresh) : game;
    }

    private void look(IntConsumer progress) {
        int last = turns.size();
        for (int i = last; i >= 0; i--) {
            assess(i, FIRST_LOOK_NODES);
            progress.accept(45 * (last + 1 - i) / (last + 1));
        }
        int looks = Math.max(FEWEST_SECOND_LOOKS, last / TURNS_PER_SECOND_LOOK);
        for (int look = 1; look <= looks; look++) {
            backUp();
            int stage = mostDoubtful();
            if (stage < 0) {
                break;
            }
            lookedTwice[stage] = true;
            assess(stage, SECOND_LOOK_NODES);
            progress.accept(45 + 55 * look / looks);
        }
        backUp();
    }

    private void assess(int stage, int nodes) {
        int share = Math.max(nodes / 10, nodes / Math.max(LONG_GAME, turns.size()) * LONG_GAME);
        Game game = stages.get(stage);
        assessments.set(stage, game.outcome().isOver() ? List.of() : assessor.assess(game, Limits.ofNodes(share)));
    }

    /** Values every stage for its side to move, from the last to the first. */
    private void backUp() {
        int last = turns.size();
        Game end = stages.get(last);
        values[last] = end.outcome().isOver() ? Chances.atEnd(end) : Chances.ofBest(assessments.get(last));
        for (int i = last - 1; i >= 0; i--) {
            values[i] = played(i).or(alternative(i));
        }
    }

    private Chances played(int stage) {
        boolean goesOnAfterDraw = stages.get(stage + 1).length() == 0;
        for (Assessment assessment : assessments.get(stage)) {
            if (assessment.proven() && !goesOnAfterDraw && assessment.turn().equals(turns.get(stage))) {
                return Chances.of(assessment);
            }
        }
        return values[stage + 1].flipped();
    }

    private Chances alternative(int stage) {
        return Chances.ofBest(others(stage));
    }

    /** The turns that were not played, best first. */
    private List<Assessment> others(int stage) {
        List<Assessment> others = new ArrayList<>(assessments.get(stage));
        others.removeIf(assessment -> assessment.turn().equals(turns.get(stage)));
        return others;
    }

    /** The stage at which a deeper search is likeliest to change a grade, or -1. */
    private int mostDoubtful() {
        int chosen = -1;
        int greatest = 0;
        for (int i = 0; i < turns.size(); i++) {
            Chances played = played(i);
            Chances alternative = alternative(i);
            int damage = Grade.damage(played, alternative);
            int doubt = damage < HARMLESS ? 0 : Math.max(1, CERTAIN - Math.abs(damage - 600));
            // A mistake is an illusion if the alternative is no better, or if the opponent could not punish it.
            for (int stage = i; stage <= i + 1; stage++) {
                boolean open = !lookedTwice[stage] && !(stage == i ? alternative : played).proven();
                int weight = stage == i ? doubt : doubt * 2 / 3;
                if (open && weight > greatest) {
                    chosen = stage;
                    greatest = weight;
                }
            }
        }
        return chosen;
    }

    private Review conclude() {
        List<Chances> white = new ArrayList<>();
        for (int i = 0; i < stages.size(); i++) {
            white.add(stages.get(i).position().side() == Side.WHITE ? values[i] : values[i].flipped());
        }
        List<Verdict> verdicts = new ArrayList<>();
        for (int i = 0; i < turns.size(); i++) {
            Grade grade = Grade.of(played(i), alternative(i));
            if (grade == Grade.OK) {
                verdicts.add(new Verdict(grade, false, List.of()));
            } else {
                Assessment better = others(i).get(0);
                verdicts.add(new Verdict(grade, better.proven() && played(i).proven(), better.line()));
            }
        }
        return new Review(white, verdicts, decidedAt(white, verdicts));
    }

    private static int decidedAt(List<Chances> white, List<Verdict> verdicts) {
        int turn = verdicts.size();
        int result = white.get(turn).likeliest();
        if (result == 0) {
            while (turn > 0 && verdicts.get(turn - 1).grade() != Grade.MISSED_WIN) {
                turn--;
            }
            return turn;
        }
        while (turn > 0 && white.get(turn - 1).likeliest() == result) {
            turn--;
        }
        return turn;
    }
}
