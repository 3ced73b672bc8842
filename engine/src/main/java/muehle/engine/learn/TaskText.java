package muehle.engine.learn;

import java.util.ArrayList;
import java.util.List;
import muehle.engine.rules.Game;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Turn;
import muehle.engine.rules.TurnCodes;

/**
 * A task as one word. For each legal turn, in the order of their codes: the verdict's sign, a character for each turn
 * of the line, then the next task if there is one. A turn's character is {@code 0} plus its place in the same order.
 */
public final class TaskText {
    /** Positions with more turns than this cannot be written. */
    public static final int MOST_TURNS = '~' - '0' + 1;

    private static final int LONGEST_GAME = 40;

    private final String text;
    private int at;

    private TaskText(String text) {
        this.text = text;
    }

    public static String format(Task task) {
        StringBuilder text = new StringBuilder();
        for (Turn turn : ordered(task.game())) {
            Answer answer = task.answerTo(turn);
            text.append(answer.verdict().sign);
            Game game = task.game().play(turn);
            for (Turn next : answer.line()) {
                text.append((char) ('0' + ordered(game).indexOf(next)));
                game = game.play(next);
            }
            text.append(answer.next() == null ? "" : format(answer.next()));
        }
        return text.toString();
    }

    /** Reads a task and plays every line of it, or throws an {@link InputException}. */
    static Task parse(Game start, String text) {
        TaskText reader = new TaskText(text);
        Task task = reader.task(start);
        if (reader.at < text.length()) {
            throw damaged();
        }
        return task;
    }

    static InputException damaged() {
        return new InputException("learn.damaged", "the data of the lessons or puzzles is damaged");
    }

    private Task task(Game game) {
        List<Answer> answers = new ArrayList<>();
        for (Turn turn : ordered(game)) {
            answers.add(answer(turn, game.play(turn)));
        }
        Task task = new Task(game, answers);
        // A task without a way forward is refused now, and not in the middle of play.
        task.intended();
        return task;
    }

    private Answer answer(Turn turn, Game after) {
        Verdict verdict = verdict();
        List<Turn> line = new ArrayList<>();
        Game game = after;
        while (at < text.length() && text.charAt(at) >= '0') {
            List<Turn> turns = ordered(game);
            int index = text.charAt(at++) - '0';
            if (index >= turns.size() || game.length() > LONGEST_GAME) {
                throw damaged();
            }
            line.add(turns.get(index));
            game = game.play(turns.get(index));
        }
        if (verdict.isRight()
                ? line.size() != (verdict == Verdict.CONTINUES ? 1 : 0)
                : line.isEmpty() != (verdict == Verdict.MISSES)) {
            throw damaged();
        }
        return new Answer(turn, verdict, line, verdict == Verdict.CONTINUES ? task(game) : null);
    }

    private Verdict verdict() {
        for (Verdict verdict : Verdict.values()) {
            if (at < text.length() && text.charAt(at) == verdict.sign) {
                at++;
                return verdict;
            }
        }
        throw damaged();
    }

    /** The data must not depend on the order in which the generator happens to give turns. */
    private static List<Turn> ordered(Game game) {
        List<Turn> turns = new ArrayList<>();
        for (Turn turn : game.legalTurns()) {
            int place = turns.size();
            while (place > 0 && TurnCodes.encode(turns.get(place - 1)) > TurnCodes.encode(turn)) {
                place--;
            }
            turns.add(place, turn);
        }
        return turns;
    }
}
