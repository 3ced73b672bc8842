package muehle.tools.puzzles;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import muehle.engine.notation.TurnText;
import muehle.engine.puzzle.OpeningTraps;
import muehle.engine.puzzle.PuzzleId;
import muehle.engine.rules.Position;
import muehle.engine.rules.TurnCodes;
import muehle.engine.search.Dice;
import muehle.tools.games.nine.solution.Solution;
import muehle.tools.games.nine.solution.Value;

/**
 * Measures how often a {@link SensiblePlayer} throws the draw away after each early turn. The other side plays in the
 * same way, but never makes a losing turn.
 */
final class OpeningSurvey {
    /** As far as the explorer goes. */
    static final int TURNS = 7;

    /** Up to this turn, every turn is measured. */
    private static final int COMPLETE = 4;

    /** Later ones only in lines whose turns rank, in sum, at most so many places below the best. */
    private static final int MOST_DETOUR = 2;

    /** Players like the crossings whatever their rank, so each one taken allows so many places more. */
    private static final int CROSSING_CREDIT = 2;

    private static final int CROSSINGS = Stream.of("d6", "f4", "d2", "b4")
            .mapToInt(name -> 1 << TurnText.parse(name).to())
            .sum();

    /** The first three turns are few and often looked at, so they get so many times the games. */
    private static final int EARLY_FACTOR = 20;

    private final Solution solution;
    private final int seed;
    private final int games;
    private final Map<String, Double> shares = new HashMap<>();

    OpeningSurvey(Solution solution, int seed, int games) {
        this.solution = solution;
        this.seed = seed;
        this.games = games;
    }

    /** The entries of the file; {@code progress} runs after each turn of the opening. */
    List<String> lines(Runnable progress) {
        List<String> lines = new ArrayList<>();
        Map<String, Integer> detours = Map.of(PuzzleId.of(Position.START), 0);
        for (int turn = 1; turn <= TURNS; turn++) {
            Map<String, Integer> next = new TreeMap<>();
            for (Map.Entry<String, Integer> entry : detours.entrySet()) {
                List<String> ids = OpeningTraps.successors(PuzzleId.position(entry.getKey()));
                StringBuilder signs = new StringBuilder();
                ids.forEach(id -> signs.append(OpeningTraps.sign(percent(id))));
                lines.add(entry.getKey() + " " + signs);
                ids.removeIf(id -> share(id) < 0);
                ids.sort(Comparator.comparingDouble(id -> -share(id)));
                for (int place = 0; place < ids.size(); place++) {
                    String id = ids.get(place);
                    int detour =
                            entry.getValue() + (crossings(id) > crossings(entry.getKey()) ? -CROSSING_CREDIT : place);
                    if (turn < COMPLETE || detour <= MOST_DETOUR) {
                        next.merge(id, detour, Math::min);
                    }
                }
            }
            detours = next;
            progress.run();
        }
        return lines;
    }

    private static int crossings(String id) {
        return Integer.bitCount(CROSSINGS & ~PuzzleId.position(id).empty());
    }

    /** For the position with this id, in which the opponent is to move. */
    private int percent(String id) {
        return share(id) < 0 ? OpeningTraps.LOSES : (int) Math.round(100 * share(id));
    }

    private double share(String id) {
        return shares.computeIfAbsent(id, key -> {
            Position position = PuzzleId.position(id);
            if (solution.value(position) != Value.DRAW) {
                return -1.0;
            }
            int unplaced = position.unplaced();
            int count = 2 * Position.STONES - unplaced < COMPLETE ? EARLY_FACTOR * games : games;
            SensiblePlayer player = new SensiblePlayer(new Dice(seed ^ Dice.mix(id.hashCode())));
            int wrong = 0;
            for (int game = 0; game < count; game++) {
                wrong += goesWrong(player, position.own(), position.other(), unplaced, OpeningTraps.HORIZON) ? 1 : 0;
            }
            return (double) wrong / count;
        });
    }

    /** Plays on from a drawn position, in which the opponent has the stones {@code theirs} and is to move. */
    private boolean goesWrong(SensiblePlayer player, int theirs, int ours, int unplaced, int turnsLeft) {
        player.consider(theirs, ours);
        int turn = player.pick();
        if (loses(theirs, ours, unplaced, turn)) {
            return true;
        }
        if (turnsLeft == 1) {
            return false;
        }
        int theirsNow = theirs ^ TurnCodes.moved(turn);
        int oursNow = ours ^ TurnCodes.taken(turn);
        player.consider(oursNow, theirsNow);
        int reply = player.pick();
        while (loses(oursNow, theirsNow, unplaced - 1, reply)) {
            reply = player.pick();
        }
        return goesWrong(
                player,
                theirsNow ^ TurnCodes.taken(reply),
                oursNow ^ TurnCodes.moved(reply),
                unplaced - 2,
                turnsLeft - 1);
    }

    private boolean loses(int own, int other, int unplaced, int turn) {
        return solution.value(
                        other ^ TurnCodes.taken(turn), own ^ TurnCodes.moved(turn), unplaced / 2, (unplaced - 1) / 2)
                == Value.WIN;
    }
}
