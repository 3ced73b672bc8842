package muehle.engine.analysis;

import static muehle.engine.computer.TurnValue.CERTAIN;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntConsumer;
import muehle.engine.analysis.Review.Verdict;
import muehle.engine.computer.Analyser;
import muehle.engine.computer.TurnValue;
import muehle.engine.game.State;
import muehle.engine.rules.Side;
import muehle.engine.search.Limits;

/**
 * Reviews a game. It works backwards, and values each played turn by what it has learnt about the position that
 * followed, so the game itself lends the search its depth. All limits are counts of nodes: a fresh analyser gives the
 * same review on every machine.
 */
public final class Reviewer {
    /** The nodes of each look at a stage: a glance, the first look, and two more where there is doubt. */
    private static final int[] NODES = {3_000, 30_000, 120_000, 480_000};

    /** The whole review may spend this much for each turn of the game. */
    private static final int NODES_PER_TURN = 110_000;

    /** Shorter and longer games get the nodes of these lengths. */
    private static final int SHORT_GAME = 30;

    private static final int LONG_GAME = 120;

    /** A turn with this chance of winning can hardly have thrown anything away. */
    private static final int SAFE_WIN = 970;

    /** Less doubt than this is not worth another look. */
    private static final int NEGLIGIBLE = 8;

    private final Analyser analyser;
    private final List<String> turns;

    /** The game before each turn, then its end. */
    private final List<State> stages = new ArrayList<>();

    private final List<List<TurnValue>> assessments;
    private final Chances[] values;

    /** How deeply each stage has been looked at, as an index of {@link #NODES}. */
    private final int[] depths;

    private final int budget;
    private final IntConsumer progress;
    private int spent;

    private Reviewer(State game, Analyser analyser, IntConsumer progress) {
        this.analyser = analyser;
        this.progress = progress;
        turns = game.turns();
        State stage = game.upTo(0);
        for (String turn : turns) {
            stage = goingOn(stage);
            stages.add(stage);
            stage = stage.play(turn);
        }
        stages.add(stage);
        assessments = new ArrayList<>(Collections.nCopies(stages.size(), List.of()));
        depths = new int[stages.size()];
        budget = NODES_PER_TURN * Math.max(SHORT_GAME, Math.min(LONG_GAME, turns.size()));
        values = new Chances[stages.size()];
    }

    /** Reviews a game, and reports how far it is in percent. */
    static Review review(State game, Analyser analyser, IntConsumer progress) {
        Reviewer reviewer = new Reviewer(game, analyser, progress);
        reviewer.lookAtAll();
        reviewer.lookAgain();
        return reviewer.conclude();
    }

    /** The game itself, or where a record plays on past a draw, a new one from the same stones. */
    public static State goingOn(State game) {
        return game.result().isDraw() ? game.rules().from(game.position()) : game;
    }

    private void lookAtAll() {
        int last = turns.size();
        boolean affordable = last < budget / NODES[1];
        for (int i = last; i >= 0; i--) {
            boolean winsAnyway = i < last && following(i).win() >= SAFE_WIN;
            assess(i, affordable && !winsAnyway ? 1 : 0);
            values[i] = value(i);
        }
    }

    private void lookAgain() {
        for (int stage = mostDoubtful(); stage >= 0 && spent < budget; stage = mostDoubtful()) {
            assess(stage, depths[stage] + 1);
            for (int i = stage; i >= 0; i--) {
                values[i] = value(i);
            }
        }
    }

    private void assess(int stage, int depth) {
        State game = stages.get(stage);
        if (!game.result().isOver()) {
            assessments.set(stage, analyser.assess(game, Limits.ofNodes(NODES[depth])));
        }
        depths[stage] = depth;
        spent += NODES[depth];
        progress.accept(Math.min(100, spent / (budget / 100)));
    }

    /** A stage's chances for its side to move; those of the next stage must be known. */
    private Chances value(int stage) {
        if (stage < turns.size()) {
            return played(stage).or(alternative(stage));
        }
        State end = stages.get(stage);
        return end.result().isOver() ? Chances.atEnd(end) : Chances.ofBest(assessments.get(stage));
    }

    private Chances played(int stage) {
        boolean goesOnAfterDraw = stages.get(stage + 1).length() == 0;
        for (TurnValue value : assessments.get(stage)) {
            if (value.proven() && !goesOnAfterDraw && value.turn().equals(turns.get(stage))) {
                return Chances.of(value);
            }
        }
        return following(stage);
    }

    /** The next stage's chances, for the player who moves at this one. */
    private Chances following(int stage) {
        boolean again = stages.get(stage + 1).toMove() == stages.get(stage).toMove();
        return again ? values[stage + 1] : values[stage + 1].flipped();
    }

    private Chances alternative(int stage) {
        return Chances.ofBest(others(stage));
    }

    /** The turns that were not played, best first. */
    private List<TurnValue> others(int stage) {
        List<TurnValue> others = new ArrayList<>(assessments.get(stage));
        others.removeIf(value -> value.turn().equals(turns.get(stage)));
        return others;
    }

    /** The stage at which a deeper look is likeliest to change a grade for its cost, or -1. */
    private int mostDoubtful() {
        int chosen = -1;
        int greatest = NEGLIGIBLE;
        for (int stage = 0; stage < stages.size(); stage++) {
            int doubt = depths[stage] + 1 < NODES.length ? doubt(stage) / (1 + depths[stage] * depths[stage]) : 0;
            if (doubt > greatest) {
                chosen = stage;
                greatest = doubt;
            }
        }
        return chosen;
    }

    /** A mistake is an illusion if the alternative is no better, or if the next stage holds no punishment. */
    private int doubt(int stage) {
        boolean isEnd = stage == turns.size();
        Chances open = isEnd ? values[stage] : alternative(stage);
        if (open.proven() || (!isEnd && played(stage).win() >= SAFE_WIN)) {
            return 0;
        }
        int unsure = CERTAIN - Math.max(open.draw(), Math.max(open.win(), open.loss()));
        int own = isEnd ? 0 : suspicion(stage);
        return unsure + own + (stage == 0 ? 0 : suspicion(stage - 1) / 2);
    }

    /** Greatest for a turn on the edge of being called a mistake, but never small for one that is. */
    private int suspicion(int stage) {
        int damage = Grade.damage(played(stage), alternative(stage));
        return Math.min(damage, Math.max(2 * Grade.MISTAKE - damage, CERTAIN / 3));
    }

    private Review conclude() {
        List<Chances> white = new ArrayList<>();
        for (int i = 0; i < stages.size(); i++) {
            white.add(stages.get(i).toMove() == Side.WHITE ? values[i] : values[i].flipped());
        }
        List<Verdict> verdicts = new ArrayList<>();
        for (int i = 0; i < turns.size(); i++) {
            Grade grade = Grade.of(played(i), alternative(i));
            if (grade == Grade.OK) {
                verdicts.add(new Verdict(grade, false, List.of()));
            } else {
                TurnValue better = others(i).get(0);
                verdicts.add(new Verdict(grade, better.proven() && played(i).proven(), better.line()));
            }
        }
        return new Review(white, verdicts, decidedAt(white, verdicts));
    }

    private int decidedAt(List<Chances> white, List<Verdict> verdicts) {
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
        // A wavering estimate is no reason to pass over the loser's last clear mistake.
        int mistake = turn;
        while (mistake > 0 && !verdicts.get(mistake - 1).grade().isMistake()) {
            mistake--;
        }
        boolean byLoser = mistake > 0 && (stages.get(mistake - 1).toMove() == Side.WHITE) == (result < 0);
        return byLoser && white.get(mistake).likeliest() == result ? mistake : turn;
    }
}
