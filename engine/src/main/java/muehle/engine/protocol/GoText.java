package muehle.engine.protocol;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import muehle.engine.notation.Words;
import muehle.engine.rules.Side;
import muehle.engine.search.Limits;

/** The words after {@code go}: the limits of {@link LimitsText}, {@code infinite}, and the clocks of a match. */
public final class GoText {
    static final String INFINITE = "infinite";

    private static final List<String> CLOCK_WORDS = List.of("wtime", "btime", "winc", "binc", "movestogo");

    /** Deeper than any search goes. Without a depth, Hard would end at its usual one. */
    private static final int ANY_DEPTH = 1000;

    private static final int USUAL_TURNS_TO_GO = 30;

    /** Kept back for the way to the runner and back. */
    private static final int RESERVE_MILLIS = 50;

    private GoText() {}

    static Limits parse(List<String> words, Side toMove) {
        Map<String, Integer> clocks = new HashMap<>();
        List<String> rest = new ArrayList<>();
        Iterator<String> each = words.iterator();
        while (each.hasNext()) {
            String word = each.next();
            if (CLOCK_WORDS.contains(word)) {
                clocks.put(word, number(word, each.hasNext() ? each.next() : ""));
            } else if (!word.equals(INFINITE)) {
                rest.add(word);
            }
        }
        Limits given = LimitsText.parse(rest);
        if (words.contains(INFINITE)) {
            return given.equals(Limits.LEVEL_DEFAULT) ? Limits.ofDepth(ANY_DEPTH) : given;
        }
        String side = toMove == Side.WHITE ? "w" : "b";
        Integer left = clocks.get(side + "time");
        if (left == null) {
            return given;
        }
        int share = share(left, clocks.getOrDefault(side + "inc", 0), clocks.getOrDefault("movestogo", 0));
        return new Limits(Math.min(given.millis(), share), given.depth(), given.nodes());
    }

    /** An even share of what is left and most of the increment, but never more than half of the clock. */
    public static int share(int left, int increment, int turnsToGo) {
        int usable = left - RESERVE_MILLIS;
        int even = usable / (turnsToGo > 0 ? turnsToGo : USUAL_TURNS_TO_GO);
        return Math.max(1, Math.min(even + increment / 4 * 3, usable / 2));
    }

    /** A runner that tolerates a small overstep sends a time below zero. */
    private static int number(String name, String word) {
        boolean negative = word.startsWith("-");
        int number = Words.wholeNumber(negative ? word.substring(1) : word);
        if (number < 0) {
            throw ProtocolError.of("{0} needs a whole number of at most nine digits", name);
        }
        return negative ? 0 : number;
    }
}
