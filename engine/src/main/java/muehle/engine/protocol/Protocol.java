package muehle.engine.protocol;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import muehle.engine.notation.TurnText;
import muehle.engine.notation.Words;
import muehle.engine.rules.Game;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Rules;
import muehle.engine.search.Clock;
import muehle.engine.search.Dice;
import muehle.engine.search.Level;
import muehle.engine.search.Limits;
import muehle.engine.search.Player;
import muehle.engine.search.Report;
import muehle.engine.search.Score;

/** An engine that takes lines of text in the manner of UCI and answers each before it returns. */
public final class Protocol {
    private final Consumer<String> out;
    private final Opponent opponent;
    private final Map<String, Command> commands;
    private Game game = Game.start(Rules.STANDARD);

    /**
     * Makes an engine.
     *
     * @param seed draws the lots until the option {@code Seed} is set; pass a random number
     * @param out takes each line of an answer as soon as it is known
     * @param master makes the Master level, or throws an {@link InputException} that says why it cannot
     * @param commands further commands by name
     */
    public Protocol(
            Clock clock, int seed, Consumer<String> out, Function<Dice, Player> master, Map<String, Command> commands) {
        this.out = out;
        this.opponent = new Opponent(clock, seed, master);
        this.commands = commands;
    }

    /** An engine with Easy, Medium and Hard alone. */
    public static Protocol classic(Clock clock, int seed, Consumer<String> out) {
        Function<Dice, Player> noMaster = dice -> {
            throw Refusal.of("this engine has only the classic levels");
        };
        return new Protocol(clock, seed, out, noMaster, Map.of());
    }

    /**
     * Obeys one line. A wrong one is answered with {@code error CAUSE} and changes nothing.
     *
     * @return false after {@code quit}
     */
    public boolean accept(String line) {
        List<String> words = Words.split(line);
        if (words.isEmpty()) {
            return true;
        }
        if (words.get(0).equals("quit")) {
            return false;
        }
        try {
            obey(words.get(0), words.subList(1, words.size()));
        } catch (InputException refusal) {
            out.accept("error " + refusal.getMessage());
        }
        return true;
    }

    private void obey(String name, List<String> arguments) {
        switch (name) {
            case "uci" -> identify();
            case "isready" -> out.accept(arguments.isEmpty() ? "readyok" : "readyok " + arguments.get(0));
            case "ucinewgame" -> opponent.newGame();
            case "setoption" -> setOption(arguments);
            case "position" -> game = GameText.parse(arguments, game.rules());
            case "go" -> go(arguments);
            default -> {
                Command command = commands.get(name);
                if (command == null) {
                    throw Refusal.of("unknown command \"{0}\"", name);
                }
                command.run(arguments, game, out);
            }
        }
    }

    private void identify() {
        out.accept("id name Muehle");
        out.accept("option name Level type combo default hard var easy var medium var hard var master");
        out.accept("option name Flying type check default true");
        out.accept("option name DrawAfter type combo default 50 var 50 var 100");
        out.accept("option name Seed type string default <empty>");
        out.accept("uciok");
    }

    private void setOption(List<String> words) {
        if (words.size() != 4 || !words.get(0).equals("name") || !words.get(2).equals("value")) {
            throw Refusal.of("expected: setoption name NAME value VALUE");
        }
        String name = words.get(1);
        String value = words.get(3);
        Rules rules = game.rules();
        switch (name) {
            case "Level" -> opponent.setLevel(level(value));
            case "Flying" -> setRules(new Rules(isFirst(name, value, "true", "false"), rules.drawAfter()));
            case "DrawAfter" -> setRules(new Rules(rules.flying(), isFirst(name, value, "50", "100") ? 50 : 100));
            case "Seed" -> opponent.fixSeed(seed(value));
            default -> throw Refusal.of("the options are Level, Flying, DrawAfter and Seed, not \"{0}\"", name);
        }
    }

    private void setRules(Rules rules) {
        if (!rules.equals(game.rules())) {
            game = GameText.under(rules, game);
        }
    }

    private void go(List<String> words) {
        if (!words.isEmpty() && words.get(0).equals("perft")) {
            int depth = words.size() == 2 ? Words.wholeNumber(words.get(1)) : -1;
            if (depth < 0 || depth > Perft.MAX_DEPTH) {
                throw Refusal.of("perft needs a depth from 0 to {0}", Perft.MAX_DEPTH);
            }
            out.accept("perft " + Perft.leaves(game.position(), game.rules(), depth));
            return;
        }
        Limits limits = LimitsText.parse(words);
        boolean over = game.outcome().isOver();
        out.accept("bestmove " + (over ? "none" : opponent.player().choose(game, limits, this::report)));
    }

    private void report(Report report) {
        out.accept("info depth " + report.depth() + " nodes " + report.nodes() + " time " + report.millis() + " score "
                + Score.text(report.score()) + " pv " + TurnText.join(report.line(), " "));
    }

    private static Level level(String value) {
        Level level = Level.withId(value);
        if (level == null) {
            throw Refusal.of("Level is easy, medium, hard or master, not \"{0}\"", value);
        }
        return level;
    }

    private static boolean isFirst(String option, String value, String first, String second) {
        if (!value.equals(first) && !value.equals(second)) {
            throw Refusal.of("{0} is {1} or {2}, not \"{3}\"", option, first, second, value);
        }
        return value.equals(first);
    }

    /** Any whole number will do; its lowest 32 bits count. */
    private static int seed(String value) {
        boolean negative = value.length() > 1 && value.charAt(0) == '-';
        int seed = 0;
        for (int i = negative ? 1 : 0; i < value.length(); i++) {
            int digit = value.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                throw Refusal.of("Seed is a whole number, not \"{0}\"", value);
            }
            seed = 10 * seed + digit;
        }
        return negative ? -seed : seed;
    }
}
