package muehle.app.engine;

import java.util.ArrayList;
import java.util.List;
import muehle.engine.notation.PositionText;
import muehle.engine.notation.TurnText;
import muehle.engine.rules.Game;

/** Lines of the engine protocol. */
public final class Commands {
    private Commands() {}

    public static String option(String name, Object value) {
        return "setoption name " + name + " value " + value;
    }

    /** The lines that give an engine a game with its rules and history, followed by {@code commands}. */
    public static List<String> about(Game game, String... commands) {
        List<String> lines = new ArrayList<>();
        // The game before may not be legal under this one's rules.
        lines.add("position startpos");
        lines.add(option("Flying", game.rules().flying()));
        lines.add(option("DrawAfter", game.rules().drawAfter()));
        lines.add("position board " + PositionText.formatWithQuiet(game.startPosition())
                + (game.length() == 0 ? "" : " moves " + TurnText.join(game.turns(), " ")));
        for (String command : commands) {
            lines.add(command);
        }
        return lines;
    }
}
