package muehle.app.train;

import java.util.ArrayList;
import java.util.List;
import muehle.app.board.Narrator;
import muehle.app.board.Presenter;
import muehle.app.link.Link;
import muehle.app.text.Phrase;
import muehle.engine.game.Option;
import muehle.engine.game.RuleSet;
import muehle.engine.game.State;
import muehle.engine.puzzle.Answer;
import muehle.engine.puzzle.Task;
import muehle.engine.puzzle.Verdict;
import muehle.engine.rules.InputException;

/**
 * A teacher's position, with the line that the teacher played as its solution. Nothing has proved that line, so no
 * try is called good or bad: it is the teacher's turn or it is not. A try that wins on the spot counts too.
 */
public final class OwnTask implements Coach {
    /** The turns of both sides. */
    static final int MOST_TURNS = 15;

    private final Presenter presenter;
    private final State line;

    /** Reads what follows the game in an {@link #id}, or throws an {@link InputException}. */
    OwnTask(Presenter presenter, List<String> words) {
        this.presenter = presenter;
        List<String> turns = new ArrayList<>(words);
        // The pits of a sowing game are written as in a puzzle's id.
        String position = turns.remove(0);
        Link link = Link.parse(String.join("&", turns))
                .only(Link.TERMS)
                .with("position", position.contains("/") ? position.replace('-', ',') : position);
        turns.removeIf(word -> word.contains("="));
        line = link.with("moves", String.join(",", turns)).game(presenter.variant());
        if (line.length() == 0 || line.length() > MOST_TURNS) {
            throw new InputException("tasks.solution", "a solution must have 1 to {0} turns", MOST_TURNS);
        }
    }

    /** The task that begins after so many turns of a line: game, position, unusual rules, and the remaining turns. */
    public static String id(State line, int from) {
        List<String> words = new ArrayList<>();
        words.add(line.variant().id());
        words.add(line.upTo(from).exactPosition().replace(' ', '_').replace(',', '-'));
        for (Option rule : unusual(line.rules())) {
            words.add(rule.key() + "=" + line.rules().get(rule));
        }
        words.addAll(line.turns().subList(from, line.length()));
        return String.join(":", words);
    }

    /** The first turn of a line at which a task can begin. */
    public static int earliestStart(State line) {
        return Math.max(0, line.length() - MOST_TURNS);
    }

    String id() {
        return id(line, 0);
    }

    Task task() {
        return task(0);
    }

    @Override
    public Phrase title() {
        return Phrase.of("tasks.own");
    }

    @Override
    public Phrase question(int found) {
        if (found > 0) {
            return Phrase.of("puzzle.more");
        }
        int turns = 0;
        for (int from = 0; from < line.length(); from = nextOwnTurn(from)) {
            turns++;
        }
        List<Phrase> rules = new ArrayList<>();
        unusual(line.rules()).forEach(rule -> rules.add(Narrator.rule(line.rules(), rule)));
        return Phrase.of("puzzle.turn." + Narrator.key(line.upTo(0).toMove()))
                .then(Phrase.of("tasks.own.task", turns))
                .then(Phrase.join(" · ", rules));
    }

    @Override
    public Phrase objection(Task task, Answer wrong, int found) {
        return Phrase.of("tasks.own.why");
    }

    @Override
    public Phrase praise(State end) {
        return end.result().isOver() ? presenter.ending(end) : Phrase.of("tasks.own.done");
    }

    private Task task(int from) {
        State game = line.upTo(from);
        int next = nextOwnTurn(from);
        List<String> turns = line.turns();
        String wanted = turns.get(from);
        List<Answer> answers = new ArrayList<>();
        answers.add(
                next < line.length()
                        ? new Answer(wanted, Verdict.CONTINUES, turns.subList(from + 1, next), task(next))
                        : Answer.of(wanted, Verdict.SOLVES));
        for (String turn : game.legalTurns()) {
            if (!turn.equals(wanted)) {
                boolean wins = game.play(turn).result().winner() == game.toMove();
                answers.add(Answer.of(turn, wins ? Verdict.SOLVES : Verdict.MISSES));
            }
        }
        return new Task(game, answers);
    }

    /** The length of the line if the pupil has no further turn. */
    private int nextOwnTurn(int from) {
        int next = from + 1;
        while (next < line.length()
                && line.upTo(next).toMove() != line.upTo(from).toMove()) {
            next++;
        }
        return next;
    }

    private static List<Option> unusual(RuleSet rules) {
        List<Option> unusual = rules.named();
        unusual.removeIf(rule -> rules.get(rule).equals(rules.variant().usual(rule)));
        return unusual;
    }
}
