package muehle.tools.games.nine.proof;

import java.util.List;
import muehle.engine.games.nine.proof.Book;
import muehle.engine.rules.Position;

/**
 * Where the book's eight strategies part in the main lines: into four pairs at one turn, and each pair at the next.
 * Earlier forks would multiply the positions of the walk, and later ones would leave no time to set a new trap.
 */
final class Forks {
    /** Our stones in hand at the first fork. */
    private static final int FIRST = 6;

    private static final int PAIR = 2;

    private Forks() {}

    /** How many of a position's best turns are played. */
    static int width(Position position) {
        return switch (position.inHand(position.side())) {
            case FIRST -> Book.STRATEGIES / PAIR;
            case FIRST - 1 -> PAIR;
            default -> 1;
        };
    }

    /** What a strategy takes of some choices, which stand best first. */
    static <T> T branch(Position position, List<T> choices, int strategy) {
        int rank = position.inHand(position.side()) == FIRST ? strategy / PAIR : strategy;
        return choices.get(rank % width(position) % choices.size());
    }
}
