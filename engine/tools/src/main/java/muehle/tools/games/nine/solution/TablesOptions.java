package muehle.tools.games.nine.solution;

import java.nio.file.Path;
import muehle.engine.game.RuleSet;
import muehle.engine.games.morris.MorrisVariant;
import muehle.engine.rules.Rules;
import muehle.tools.support.Arguments;
import muehle.tools.support.DataFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a rule set and the folder of its tables. */
public final class TablesOptions {
    /** The draw limit of a game that has none. */
    public static final int NO_LIMIT = Integer.MAX_VALUE;

    /** The standard rules without a draw limit. */
    public static final Rules UNLIMITED = new Rules(true, NO_LIMIT);

    @Option(
            names = "--tables",
            paramLabel = "DIR",
            description = "The folder of one rule set's tables (default: under muehle/ in your cache folder).")
    @Nullable
    Path tables;

    @Option(names = "--flying", paramLabel = "on|off", description = "Whether three stones may fly (default: on).")
    @Nullable
    String flying;

    @Option(names = "--draw-after", paramLabel = "50|100|none", description = "The draw limit (default: 50).")
    @Nullable
    String drawAfter;

    /** The rules of any game, changed as the options say. */
    public RuleSet applyTo(RuleSet rules) {
        return Arguments.withRule(
                Arguments.withRule(rules, MorrisVariant.FLYING, flying), MorrisVariant.DRAW, drawAfter);
    }

    public Rules rules() {
        if (flying != null && !flying.equals("on") && !flying.equals("off")) {
            throw new TableException("--flying is on or off, not " + flying);
        }
        int limit =
                switch (drawAfter == null ? "50" : drawAfter) {
                    case "50" -> 50;
                    case "100" -> 100;
                    case "none" -> NO_LIMIT;
                    default -> throw new TableException("--draw-after is 50, 100 or none, not " + drawAfter);
                };
        return new Rules(!"off".equals(flying), limit);
    }

    public Path folder() {
        return tables != null ? tables : defaultFolder(rules());
    }

    public Solution open() {
        return Solution.open(folder(), rules());
    }

    public Solution openWithoutLimit() {
        Rules unlimited = new Rules(rules().flying(), NO_LIMIT);
        return Solution.open(tables != null ? tables : defaultFolder(unlimited), unlimited);
    }

    public static Path defaultFolder(Rules rules) {
        return DataFiles.cacheFolder().resolve("flying-" + (rules.flying() ? "on" : "off") + "-draw-" + limit(rules));
    }

    /** The options that select these rules. */
    public static String describe(Rules rules) {
        return "--flying " + (rules.flying() ? "on" : "off") + " --draw-after " + limit(rules);
    }

    private static String limit(Rules rules) {
        return rules.drawAfter() == NO_LIMIT ? "none" : String.valueOf(rules.drawAfter());
    }
}
