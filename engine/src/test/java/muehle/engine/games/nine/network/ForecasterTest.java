package muehle.engine.games.nine.network;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Board;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;
import org.junit.jupiter.api.Test;

class ForecasterTest {
    private final Random random = new Random(1);

    @Test
    void packedIncrementalArithmeticEqualsThePlainFormula() {
        byte[] weights = new byte[Network.BYTES];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (byte) (random.nextInt(41) - 20);
        }
        Forecaster forecaster = new Forecaster(new Network(weights, 0));
        TreeSet<Integer> parts = new TreeSet<>();
        for (int round = 0; round < 40; round++) {
            Game game = Game.start(new Rules(round % 2 == 0, 50));
            while (!game.outcome().isOver()) {
                Position at = game.position();
                int unplaced = at.unplaced();
                boolean flying = game.rules().flying();
                forecaster.forecast(at.own(), at.other(), unplaced, at.side() == Side.WHITE, flying);
                assertEquals(
                        plainly(weights, at, flying, parts),
                        List.of(forecaster.win(), forecaster.loss(), forecaster.rootOfDistance()));
                List<Turn> turns = game.legalTurns();
                game = game.play(turns.get(random.nextInt(turns.size())));
            }
        }
        assertEquals(Layout.PARTS, parts.size());
    }

    @Test
    void boardWideCountsAgreeWithTryingEachPoint() {
        for (int round = 0; round < 2000; round++) {
            int stones = random.nextInt() & random.nextInt() & Board.ALL;
            int empty = (random.nextInt() | random.nextInt()) & Board.ALL & ~stones;
            for (int point = 0; point < Board.POINTS; point++) {
                int promising = 0;
                boolean closable = false;
                for (int index = 0; index < Board.LINES; index++) {
                    int line = Board.line(index);
                    if (Bits.has(line, point)) {
                        promising += Bits.count(line & stones) == 1 && Bits.count(line & empty) == 2 ? 1 : 0;
                        closable |= ((stones | 1 << point) & line) == line
                                && (Board.neighbours(1 << point) & stones & ~line) != 0;
                    }
                }
                assertEquals(Bits.has(empty, point) && promising == 2, Bits.has(Board.forks(stones, empty), point));
                assertEquals(closable, Bits.has(Board.closableBySliding(stones), point));
            }
        }
    }

    private static List<Integer> plainly(byte[] weights, Position at, boolean flying, TreeSet<Integer> parts) {
        int unplaced = at.unplaced();
        boolean moverFirst =
                Layout.moverIsFirst(Bits.count(at.own()), Bits.count(at.other()), unplaced, at.side() == Side.WHITE);
        int first = moverFirst ? at.own() : at.other();
        int second = moverFirst ? at.other() : at.own();
        int head = Layout.head(Bits.count(first), Bits.count(second), unplaced, moverFirst);
        parts.add(head / Layout.HEADS);
        int[] inputs = new int[Layout.INPUTS];
        for (int line = 0; line < Board.LINES; line++) {
            inputs[Layout.input(line, first, second)] = 1;
        }
        int start = head / Layout.HEADS * Layout.PART_SIZE;
        int[] wide = Arrays.copyOf(layer(weights, start, inputs, 1, Layout.WIDE, 0), Layout.WIDE + Layout.COUNTS);
        int[] counts = new int[Layout.COUNTS];
        Counts.of(first, second, counts);
        for (int i = 0; i < counts.length; i++) {
            wide[Layout.WIDE + i] = 32 * counts[i];
        }
        start += Layout.FIRST_LAYER_SIZE + head % Layout.HEADS * Layout.HEAD_SIZE;
        int[] narrow = layer(weights, start, wide, 64, Layout.NARROW, 4);
        start += Layout.SECOND_LAYER_SIZE;
        narrow = layer(weights, start, narrow, 256, Layout.NARROW, 6);
        int[] out = layer(weights, start + Layout.THIRD_LAYER_SIZE, narrow, 256, Layout.OUTPUTS, 7);
        return Arrays.stream(out).skip(flying ? 0 : 4).limit(3).boxed().toList();
    }

    private static int[] layer(byte[] weights, int start, int[] inputs, int one, int size, int shift) {
        int[] sums = new int[size];
        for (int unit = 0; unit < size; unit++) {
            for (int input = 0; input <= inputs.length; input++) {
                sums[unit] += (input == inputs.length ? one : Math.max(0, inputs[input]))
                        * weights[start + input * size + unit];
            }
            sums[unit] >>= shift;
        }
        return sums;
    }
}
