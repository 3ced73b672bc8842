package muehle.engine.puzzle;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Turn;

/**
 * How often a sensible opponent goes wrong after a turn of the opening, judged without a draw limit. An entry is the
 * id of a drawn position and a character for each of its {@link #successors}.
 */
public final class OpeningTraps {
    public static final String NAME = "openings.txt";
    public static final OpeningTraps NONE = new OpeningTraps(List.of());

    /** The opponent's turns that the figure covers. */
    public static final int HORIZON = 4;

    public static final int UNKNOWN = -1;

    /** In place of a percentage: without a draw limit, the turn itself loses. */
    public static final int LOSES = -2;

    private static final char ZERO = '#';

    /** Percentages are kept in steps of this, which is about their sampling error. */
    private static final int STEP = 2;

    private final Map<String, String> entries = new HashMap<>();

    private OpeningTraps(List<String> words) {
        for (int i = 0; i < words.size(); i += 2) {
            entries.put(words.get(i), words.get(i + 1));
        }
    }

    /** Reads the file, or throws an {@link muehle.engine.rules.InputException}. */
    public static OpeningTraps parse(String text) {
        return new OpeningTraps(DataFile.words(text, 2));
    }

    /** The character of a percentage, or of {@link #LOSES}. */
    public static char sign(int percent) {
        return (char) (ZERO + percent / STEP);
    }

    /** The ids of the positions one turn on, each once and in alphabetical order. */
    public static List<String> successors(Position position) {
        List<String> ids = new ArrayList<>();
        for (Turn turn : position.turns(Rules.STANDARD)) {
            String id = PuzzleId.of(position.after(turn));
            if (!ids.contains(id)) {
                ids.add(id);
            }
        }
        ids.sort(String::compareTo);
        return ids;
    }

    /** The percentages of a position's turns, by the id of where they lead; empty if it was not measured. */
    public Map<String, Integer> after(Position position) {
        Map<String, Integer> percentages = new HashMap<>();
        String signs = entries.getOrDefault(PuzzleId.of(position), "");
        List<String> ids = successors(position);
        for (int i = 0; i < ids.size() && ids.size() == signs.length(); i++) {
            int percent = STEP * (signs.charAt(i) - ZERO);
            if (percent >= LOSES && percent <= 100) {
                percentages.put(ids.get(i), percent);
            }
        }
        return percentages;
    }
}
