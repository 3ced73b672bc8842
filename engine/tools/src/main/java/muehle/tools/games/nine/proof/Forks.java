package muehle.tools.games.nine.proof;

import java.util.List;
import muehle.engine.rules.Position;

/**
 * Where the book's eight strategies part in the main lines: at each of three turns, half of them play the second-best
 * turn. Earlier forks would multiply the positions of the walk, and later ones those of the book.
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

    /** What a strategy takes of some choices, which stand best first. Each fork has its own bit of the number. */
    static <T> T branch(Position position, List<T> choices, int strategy) {
        boolean forks = choices.size() > 1 && isFork(position);
        return choices.get(forks ? strategy >> (position.inHand(position.side()) - LAST) & 1 : 0);
    }
}
