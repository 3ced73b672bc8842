package muehle.tools.games.nine.proof;

import java.util.List;
import java.util.Map;
import muehle.engine.rules.Position;
import muehle.engine.rules.Turn;

/** The turns that the strategies would like to play in a canonical position that is drawn while placing. */
record Favourites(BookBuilder book, Map<Position, List<Turn>> mainLines, LineEvaluator evaluator) {
    /** The main line's turn or the book's, except where the strategy takes the second turn of a fork. */
    Turn first(Position position, int strategy) {
        List<Turn> turns = mainLines.getOrDefault(position, List.of(book.turnOf(position, strategy)));
        if (turns.size() > 1 || !Forks.takesSecond(position, strategy)) {
            return Forks.branch(position, turns, strategy);
        }
        Position best = Referee.canonical(position.after(turns.get(0)));
        return all(position).stream()
                .filter(turn -> !Referee.canonical(position.after(turn)).equals(best))
                .findFirst()
                .orElse(turns.get(0));
    }

    /** All turns that keep the draw, the best first. */
    List<Turn> all(Position position) {
        return evaluator.drawingTurns(position);
    }
}
