package muehle.tools.arena;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import muehle.engine.nine.SanmillFen;
import muehle.engine.notation.TurnText;
import muehle.engine.notation.Words;
import muehle.engine.rules.Game;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Turn;
import muehle.tools.engine.ProcessConnection;

/**
 * An outside engine in Sanmill's dialect, at full strength. There a capture is an action of its own, and each action
 * gets the whole time.
 */
final class SanmillContestant implements Contestant {
    private static final String BEST = "bestmove";

    private final ProcessConnection engine;
    private final Rules rules;
    private final Duration time;

    SanmillContestant(ProcessConnection engine, Rules rules, Duration time) {
        this.engine = engine;
        this.rules = rules;
        this.time = time;
    }

    @Override
    public void newGame(int seed) throws IOException {
        set("SkillLevel", 30);
        set("DeveloperMode", false);
        set("DrawOnHumanExperience", false);
        set("MoveTime", 60);
        set("MayFly", rules.flying());
        set("NMoveRule", rules.drawAfter());
        set("EndgameNMoveRule", rules.drawAfter());
        engine.send("ucinewgame");
    }

    @Override
    public Turn choose(Game game) throws IOException {
        String played = TurnText.join(game.turns(), " ").replace("x", " x");
        String position = "position fen " + SanmillFen.format(game.startPosition()) + " moves " + played;
        String move = action(position);
        if (move.equals("draw") || move.equals("none")) {
            // It claims some draws a turn early. The referee decides, so it is asked again without the history.
            position = "position fen " + SanmillFen.format(game.position()) + " moves";
            move = action(position);
        }
        String start = move + "x";
        boolean takes =
                game.legalTurns().stream().anyMatch(turn -> turn.toString().startsWith(start));
        return TurnText.parse(takes ? move + action(position + " " + move) : move);
    }

    @Override
    public void close() {
        engine.close();
    }

    private void set(String option, Object value) throws IOException {
        engine.send("setoption name " + option + " value " + value);
    }

    /** Its {@code go} takes no limit, so it is stopped from outside. */
    private String action(String position) throws IOException {
        engine.send(position);
        engine.send("isready");
        engine.receiveUntil("readyok");
        engine.send("go");
        long deadline = System.nanoTime() + time.toNanos();
        Optional<String> line;
        do {
            line = engine.poll(Duration.ofNanos(deadline - System.nanoTime()));
        } while (line.isPresent() && !line.get().contains(BEST));
        if (line.isPresent()) {
            return bestMove(line.get());
        }
        engine.send("stop");
        List<String> rest = engine.receiveUntil(BEST);
        return bestMove(rest.get(rest.size() - 1));
    }

    private static String bestMove(String line) {
        List<String> words = Words.split(line.substring(line.indexOf(BEST)));
        return words.size() > 1 ? words.get(1) : "none";
    }
}
