package muehle.app.study;

import java.util.ArrayList;
import java.util.List;
import muehle.engine.protocol.GameText;
import muehle.engine.rules.Game;

/** Requests to the engine. */
final class Questions {
    private Questions() {}

    /** The lines that give an engine a game and then one command. */
    static List<String> about(Game game, String command) {
        List<String> lines = new ArrayList<>(GameText.lines(game));
        lines.add(command);
        return lines;
    }
}
