package muehle.engine.puzzle;

import java.util.List;
import muehle.engine.games.nine.NineMensMorris;

/**
 * The positions of the endgame course, drill after drill and easiest first. Each is a puzzle of the kind {@code win}
 * or {@code defence} that answers only the first turn; a win's {@code moves} count to the next capture or blockade.
 */
public final class EndgameFile {
    public static final String NAME = "endgames.txt";

    /** Named by the most stones that the stronger side has, and by those of the weaker. */
    public static final List<String> CHAPTERS = List.of("3v3", "4v3", "7v3", "7v4");

    /** Each chapter has a drill for both. */
    public static final List<String> AIMS = List.of("win", "hold");

    public static final int PER_DRILL = 20;
    public static final int SIZE = 4 * 2 * PER_DRILL;

    private EndgameFile() {}

    /** Reads the file, or throws an {@link muehle.engine.rules.InputException}. */
    public static List<Puzzle> parse(String text) {
        List<Puzzle> positions = Puzzle.parseAll(text, NineMensMorris.VARIANT);
        if (positions.size() != SIZE) {
            throw TaskText.damaged();
        }
        return positions;
    }

    /** The chapter of the position at a place in the file. */
    public static String chapter(int place) {
        return CHAPTERS.get(place / PER_DRILL / 2);
    }

    public static String aim(int place) {
        return AIMS.get(place / PER_DRILL % 2);
    }

    /** Such as {@code 4v3-hold}. */
    public static String drill(int place) {
        return chapter(place) + "-" + aim(place);
    }
}
