package muehle.app.games.morris;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import muehle.app.analysis.Verdicts;
import muehle.app.text.Phrase;
import muehle.engine.analysis.Chances;
import muehle.engine.game.TurnValue;
import muehle.engine.notation.TurnText;
import muehle.engine.notation.Words;
import muehle.engine.puzzle.OpeningTraps;
import muehle.engine.puzzle.PuzzleId;
import muehle.engine.rules.Position;
import muehle.engine.rules.Turn;

/**
 * Turns that are the same but for a symmetry of the board, with their proven value.
 *
 * @param result for the mover: 1 for a win, 0 for a draw, -1 for a loss
 * @param losing how many of the opponent's replies lose
 * @param replies how many there are; 0 where the tables end before them, or where the turn threatens a mill
 * @param trap in what percentage of games a sensible opponent then goes wrong, as in {@link OpeningTraps}
 * @param plan a sentence on what the turn is for
 */
public record OpeningTurn(List<String> turns, int result, int losing, int replies, int trap, Phrase plan) {
    private static final Comparator<OpeningTurn> WORST_FIRST = Comparator.comparingInt(OpeningTurn::result)
            .thenComparingInt(OpeningTurn::trap)
            .thenComparingInt(OpeningTurn::losing)
            .thenComparingInt(turn -> OpeningPlan.ways(TurnText.parse(turn.turn())));

    /** Reads the answer to the protocol's {@code opening} in a position, and puts the best first. */
    static List<OpeningTurn> read(List<String> lines, Position position, OpeningTraps traps) {
        Map<String, Integer> percentages = traps.after(position);
        List<OpeningTurn> all = new ArrayList<>();
        for (String line : lines.subList(0, lines.size() - 1)) {
            List<String> words = Words.split(line);
            Turn turn = TurnText.parse(words.get(4));
            int result = List.of("loss", "draw", "win").indexOf(words.get(1)) - 1;
            Position after = position.after(turn);
            // Nearly every reply to a threat loses, but everyone finds the block.
            boolean threat = OpeningPlan.threats(after) != 0;
            int trap = result == 0
                    ? percentages.getOrDefault(PuzzleId.of(after), OpeningTraps.UNKNOWN)
                    : OpeningTraps.UNKNOWN;
            all.add(new OpeningTurn(
                    words.subList(4, words.size()),
                    result,
                    threat ? 0 : Integer.parseInt(words.get(2)),
                    threat ? 0 : Integer.parseInt(words.get(3)),
                    trap,
                    OpeningPlan.of(position, turn)));
        }
        all.sort(WORST_FIRST.reversed());
        return all;
    }

    /** How dangerous it is, compared with the other turns of its position. */
    int danger() {
        return trap == OpeningTraps.UNKNOWN ? losing : trap;
    }

    /** The one that stands for all. */
    public String turn() {
        return turns.get(0);
    }

    public Chances chances() {
        return new Chances(result > 0 ? TurnValue.CERTAIN : 0, result < 0 ? TurnValue.CERTAIN : 0, true);
    }

    /** Its value, and for a draw how often the opponent goes wrong, or else how many replies lose. */
    public Phrase describe() {
        if (trap != OpeningTraps.UNKNOWN) {
            return trap == OpeningTraps.LOSES ? Phrase.of("openings.slow") : Phrase.of("openings.wrong", trap);
        }
        if (result != 0 || replies == 0) {
            return Phrase.of("openings." + Verdicts.key(chances()));
        }
        return losing == 0 ? Phrase.of("openings.harmless") : Phrase.of("openings.traps", losing, replies);
    }
}
