package muehle.engine.learn;

import java.util.ArrayList;
import java.util.List;
import muehle.engine.notation.PositionText;
import muehle.engine.notation.TurnText;
import muehle.engine.notation.Words;
import muehle.engine.rules.Game;
import muehle.engine.rules.Rules;

/** A lesson's task. Its words are in the catalogues, under its id. */
public record Lesson(String id, Task task) {
    /** Reads lines as {@link #line} writes them, or throws an {@link muehle.engine.rules.InputException}. */
    public static List<Lesson> parseAll(String text) {
        List<String> words = DataFile.words(text, 4);
        List<Lesson> lessons = new ArrayList<>();
        for (int i = 0; i < words.size(); i += 4) {
            Game game = Game.from(
                    Rules.STANDARD, PositionText.parse(words.get(i + 1).replace('_', ' ')));
            for (String turn : Words.split(words.get(i + 2).replace(',', ' '))) {
                game = game.play(TurnText.parse(turn));
            }
            lessons.add(new Lesson(words.get(i), TaskText.parse(game, words.get(i + 3))));
        }
        return lessons;
    }

    /** The id, the start, the turns played before the task with a comma after them, and the answers. */
    public String line() {
        Game game = task.game();
        return id + " " + PositionText.format(game.startPosition()).replace(' ', '_') + " "
                + TurnText.join(game.turns(), ",") + ", " + TaskText.format(task);
    }
}
