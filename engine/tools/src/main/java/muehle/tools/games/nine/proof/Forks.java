package muehle.tools.games.nine.proof;

import java.util.List;
import muehle.engine.rules.Position;

/**
 * Where the book's eight strategies part: at each of three turns, half of them play the second-best turn. Earlier forks
 * would multiply the positions of the walk, and later ones those of the book.
 */
final class Forks {
    /** By our stones in hand. */
    private static final int FIRST = 6;

    private static final int LAST = 4;

    private Forks() {}

    static boolean isFork(Position position) {
        int inHand = position.inHand(position.side());
        return inHand >= LAST && inHand <= FIRST;
    }

    /** Each fork has its own bit of the strategy's number. */
    static boolean takesSecond(Position position, int strategy) {
        return isFork(position) && (strategy >> (position.inHand(position.side()) - LAST) & 1) != 0;
    }

    /** What a strategy takes of some choices, which stand best first. */
    static <T> T branch(Position position, List<T> choices, int strategy) {
        return choices.get(choices.size() > 1 && takesSecond(position, strategy) ? 1 : 0);
    }
}
