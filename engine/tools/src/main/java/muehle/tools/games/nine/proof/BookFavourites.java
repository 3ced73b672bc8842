package muehle.tools.games.nine.proof;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muehle.engine.rules.Position;
import muehle.engine.rules.Turn;

/** The turns of the main lines or else of the book, and after those the network's order. */
record BookFavourites(BookBuilder book, Map<Position, List<Turn>> mainLines, LineEvaluator evaluator)
        implements Variety.Favourites {
    @Override
    public Turn first(Position position, int strategy) {
        List<Turn> turns = mainLines.get(position);
        return turns != null ? Forks.branch(position, turns, strategy) : book.turnOf(position, strategy);
    }

    @Override
    public List<Turn> all(Position position) {
        return evaluator.drawingTurns(position);
    }

    /** The turn that we would play comes first, since players learn from us. */
    @Override
    public List<Position> replies(Position position) {
        Stream<Turn> ours = book.isEarlierDraw(position) ? Stream.of(book.turnOf(position, 0)) : Stream.empty();
        return Stream.concat(ours, all(position).stream())
                .map(turn -> Referee.canonical(position.after(turn)))
                .distinct()
                .toList();
    }
}
