package muehle.engine.games.nine.master;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import muehle.engine.games.nine.network.Forecaster;
import muehle.engine.notation.PositionText;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * The shipped network alone, with no search and no table, on positions in which some turn throws the value away. Its
 * sums are whole numbers, so the counts are exact. A new network should lower them.
 */
class NetworkAccuracyTest {
    private final Forecaster forecaster = new Forecaster(ShippedData.KNOWLEDGE.network());

    /** Written by {@code ./muehle judge --draw-after none --count 300 --seed 12 --save solved.tsv}. */
    @Test
    void onASampleOfTheSolution() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("solved.tsv")) {
            assertEquals("19 wrong values and 18 wrong turns in 300", errors(new String(in.readAllBytes(), UTF_8)));
        }
    }

    @Test
    @Tag("shared")
    void onTheReferenceFile() throws IOException {
        Path file = Path.of(System.getProperty("muehle.shared"), "data", "critical.tsv");
        assertEquals("115 wrong values and 54 wrong turns in 3000", errors(Files.readString(file)));
    }

    private String errors(String table) {
        List<String[]> rows = table.lines().skip(1).map(row -> row.split("\t")).toList();
        int values = 0;
        int turns = 0;
        for (String[] row : rows) {
            Position position = PositionText.parse(row[1]);
            values += value(position).equals(row[2]) ? 0 : 1;
            Game game = Game.from(Rules.STANDARD, position);
            Turn favourite = Collections.max(game.legalTurns(), Comparator.comparing(turn -> worth(game.play(turn))));
            turns += List.of(row[3].split(" ")).contains(favourite.toString()) ? 0 : 1;
        }
        return values + " wrong values and " + turns + " wrong turns in " + rows.size();
    }

    private String value(Position position) {
        forecast(position);
        if (Math.max(forecaster.win(), forecaster.loss()) <= 0) {
            return "draw";
        }
        return forecaster.win() > forecaster.loss() ? "win" : "loss";
    }

    /** For the side that has just moved: the chance of a win less that of a loss. */
    private double worth(Game game) {
        if (game.outcome().isOver()) {
            return game.outcome().isDraw() ? 0 : 1;
        }
        forecast(game.position());
        double win = StrictMath.exp(forecaster.loss() / (double) Forecaster.ONE);
        double loss = StrictMath.exp(forecaster.win() / (double) Forecaster.ONE);
        return (win - loss) / (1 + win + loss);
    }

    private void forecast(Position at) {
        forecaster.forecast(at.own(), at.other(), at.unplaced(), at.side() == Side.WHITE, true);
    }
}
