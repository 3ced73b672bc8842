package muehle.engine.protocol;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import muehle.engine.game.Command;
import muehle.engine.game.GameEngine;
import muehle.engine.game.RuleSet;
import muehle.engine.game.SearchInfo;
import muehle.engine.game.State;
import muehle.engine.games.nine.NineEngine;
import muehle.engine.notation.Words;
import muehle.engine.rules.InputException;
import muehle.engine.search.Clock;
import muehle.engine.search.Limits;
import muehle.engine.search.Score;
import org.jspecify.annotations.Nullable;

/** An engine that obeys lines in the manner of UCI on the caller's thread. {@link Inbox} lets it hear {@code stop}. */
public final class Protocol {
    /** In characters. It leaves room for {@code read} with the largest record, every character of it escaped. */
    public static final int LONGEST_LINE = 22_000_000;

    private static final int DEEPEST_PERFT = 32;
    private static final String NO_TURN = "bestmove none";
    private static final String STAND_IN = "info string Unbeatable's proof does not hold here, so Master plays";

    private final Consumer<String> out;
    private final Opponent opponent;
    private final EngineOptions options;
    private final Map<String, Command> commands;
    private State game;

    /** The end of {@code go infinite}, which waits for {@code stop} even if the search is over. */
    private @Nullable String heldAnswer;

    /**
     * Makes an engine.
     *
     * @param seed seeds the random choices until the option {@code Seed} is set; pass a random number
     * @param out takes each line of an answer as soon as it is known
     * @param engines one for each game; the first is played until the option {@code Game} is set
     * @param commands further commands by name
     */
    public Protocol(int seed, Consumer<String> out, List<GameEngine> engines, Map<String, Command> commands) {
        this.out = out;
        this.commands = commands;
        opponent = new Opponent(engines.get(0), seed, () -> out.accept(STAND_IN));
        options = new EngineOptions(engines, opponent);
        game = RuleSet.usual(engines.get(0).variant()).start();
    }

    /** An engine for Nine Men's Morris with Easy, Medium and Hard alone. */
    public static Protocol classic(Clock clock, int seed, Consumer<String> out) {
        return new Protocol(seed, out, List.of(NineEngine.classic(clock)), Map.of());
    }

    /**
     * Obeys one line. A wrong one is answered with {@code error CAUSE} and changes nothing.
     *
     * @return false after {@code quit}
     */
    public boolean accept(String line) {
        List<String> words = words(line);
        if (words.isEmpty()) {
            return true;
        }
        if (heldAnswer != null && !words.get(0).equals("isready")) {
            out.accept(heldAnswer);
            heldAnswer = null;
        }
        try {
            if (line.length() > LONGEST_LINE) {
                throw ProtocolError.of("a line has at most {0} characters", LONGEST_LINE);
            }
            if (words.get(0).equals("quit")) {
                return false;
            }
            obey(words.get(0), words.subList(1, words.size()));
        } catch (InputException error) {
            out.accept("error " + error.getMessage());
            // A match runner waits for this line, whatever came before it.
            if (words.get(0).equals("go") && !words.contains("perft")) {
                out.accept(NO_TURN);
            }
        }
        return true;
    }

    /** Some programs put a byte-order mark before their first line. Of an overlong line only the start is looked at. */
    static List<String> words(String line) {
        if (line.length() > LONGEST_LINE) {
            return List.of(line.startsWith("go ") ? "go" : "?");
        }
        return Words.split(line.startsWith("\uFEFF") ? line.substring(1) : line);
    }

    private void obey(String name, List<String> arguments) {
        switch (name) {
            case "uci" -> identify();
            case "isready" -> out.accept(arguments.isEmpty() ? "readyok" : "readyok " + arguments.get(0));
            case "ucinewgame" -> opponent.newGame();
            case "setoption" -> game = options.set(arguments, game);
            case "position" -> game = GameText.parse(arguments, game.rules());
            case "go" -> go(arguments);
            case "stop" -> {}
            case "status" -> out.accept("status " + game.result().text() + " " + game.position());
            default -> {
                Command command = commands.get(name);
                if (command == null) {
                    throw ProtocolError.of("unknown command \"{0}\"", name);
                }
                command.run(arguments, game, out);
            }
        }
    }

    private void identify() {
        out.accept("id name Muehle");
        options.list(out);
        out.accept("uciok");
    }

    private void go(List<String> words) {
        if (!words.isEmpty() && words.get(0).equals("perft")) {
            int depth = words.size() == 2 ? Words.wholeNumber(words.get(1)) : -1;
            if (depth < 0 || depth > DEEPEST_PERFT) {
                throw ProtocolError.of("perft needs a depth from 0 to {0}", DEEPEST_PERFT);
            }
            out.accept("perft " + opponent.engine().perft(game, depth));
            return;
        }
        Limits limits = GoText.parse(words, game.toMove());
        String answer = game.result().isOver()
                ? NO_TURN
                : "bestmove " + opponent.player().choose(game, limits, this::report);
        if (words.contains(GoText.INFINITE)) {
            heldAnswer = answer;
        } else {
            out.accept(answer);
        }
    }

    private void report(SearchInfo info) {
        out.accept("info depth " + info.depth() + " nodes " + info.nodes() + " time " + info.millis() + " score "
                + Score.text(info.score()) + " pv " + String.join(" ", info.line()));
    }
}
