package muehle.tools.games.nine.solution;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import muehle.engine.rules.Game;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Turn;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RepetitionsTest {
    @Test
    void aWinningTurnOnlyDrawsIfTheReplyRepeatsAPositionForTheThirdTime(@TempDir Path folder) {
        Solution solution = SmallEnding.solve(folder);
        // Both make a turn, and White can win by taking its own back.
        Game once = SmallEnding.positions()
                .map(position -> Game.from(Rules.STANDARD, position))
                .filter(game -> solution.value(game.position()) == Value.WIN)
                .flatMap(RepetitionsTest::afterQuietTurns)
                .flatMap(RepetitionsTest::afterQuietTurns)
                .filter(game -> game.turns().get(1).to() != game.turns().get(0).from())
                .filter(game -> solution.valueOf(game, back(game.turns().get(0))) == Value.WIN)
                .findFirst()
                .orElseThrow();
        Turn whiteBack = back(once.turns().get(0));
        Game twice = once;
        for (Turn turn : List.of(
                whiteBack,
                back(once.turns().get(1)),
                once.turns().get(0),
                once.turns().get(1))) {
            twice = twice.play(turn);
        }

        assertEquals(Value.WIN, solution.valueOf(twice, whiteBack));
        assertEquals(Value.DRAW, Repetitions.valueOf(solution, twice, whiteBack));
    }

    private static Stream<Game> afterQuietTurns(Game game) {
        return game.legalTurns().stream().filter(turn -> !turn.isCapture()).map(game::play);
    }

    private static Turn back(Turn turn) {
        return new Turn(turn.to(), turn.from(), Turn.NONE);
    }
}
