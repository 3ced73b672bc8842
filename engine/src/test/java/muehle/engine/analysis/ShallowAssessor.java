package muehle.engine.analysis;

import static muehle.engine.search.Assessment.CERTAIN;

import java.util.Comparator;
import java.util.List;
import muehle.engine.rules.Game;
import muehle.engine.rules.Turn;
import muehle.engine.search.Assessment;
import muehle.engine.search.Assessor;
import muehle.engine.search.Limits;

/** Proves what ends within a few turns, and takes everything else for a likely draw. */
record ShallowAssessor(int depth) implements Assessor {
    @Override
    public List<Assessment> assess(Game game, Limits limits) {
        return game.legalTurns().stream()
                .map(turn -> assess(game, turn))
                .sorted(Comparator.comparingInt(assessment -> assessment.loss() - assessment.win()))
                .toList();
    }

    private Assessment assess(Game game, Turn turn) {
        int value = -value(game.play(turn), depth - 1);
        return value == 0
                ? new Assessment(List.of(turn), 50, 50, false)
                : new Assessment(List.of(turn), value > 0 ? CERTAIN : 0, value < 0 ? CERTAIN : 0, true);
    }

    private static int value(Game game, int depth) {
        if (game.outcome().isOver() || depth == 0) {
            return game.outcome().winner() == null ? 0 : -1;
        }
        int best = -1;
        for (Turn turn : game.legalTurns()) {
            best = best > 0 ? best : Math.max(best, -value(game.play(turn), depth - 1));
        }
        return best;
    }
}
