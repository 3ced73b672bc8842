package muehle.engine.learn;

import java.util.List;
import muehle.engine.rules.Game;
import muehle.engine.rules.Turn;

/** One decision of the player, with an answer for each legal turn. */
public record Task(Game game, List<Answer> answers) {
    public Answer answerTo(Turn turn) {
        for (Answer answer : answers) {
            if (answer.turn().equals(turn)) {
                return answer;
            }
        }
        throw new IllegalArgumentException("not a legal turn: " + turn);
    }

    /** The first try that makes the point or leads to it. */
    public Answer intended() {
        for (Answer answer : answers) {
            if (answer.verdict() == Verdict.SOLVES || answer.verdict() == Verdict.CONTINUES) {
                return answer;
            }
        }
        throw TaskText.damaged();
    }
}
