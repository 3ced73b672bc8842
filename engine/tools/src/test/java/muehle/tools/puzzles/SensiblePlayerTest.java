package muehle.tools.puzzles;

import static org.junit.jupiter.api.Assertions.assertEquals;

import muehle.engine.notation.TurnText;
import muehle.engine.rules.Position;
import muehle.engine.rules.TurnCodes;
import muehle.engine.search.Dice;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SensiblePlayerTest {
    @ParameterizedTest
    @CsvSource({"a7 b4 d7, g7", "a7 b4 d7 b6, g7"})
    void itBlocksAMillAndClosesItsOwnFirst(String turns, String expected) {
        Position position = Position.START;
        for (String turn : turns.split(" ")) {
            position = position.after(TurnText.parse(turn));
        }
        SensiblePlayer player = new SensiblePlayer(new Dice(1));
        for (int game = 0; game < 100; game++) {
            player.consider(position.own(), position.other());
            assertEquals(1 << TurnText.parse(expected).to(), TurnCodes.moved(player.pick()));
        }
    }
}
