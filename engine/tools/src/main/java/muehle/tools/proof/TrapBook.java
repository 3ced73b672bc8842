package muehle.tools.proof;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muehle.engine.classic.AlphaBeta;
import muehle.engine.proof.Policy;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Symmetry;
import muehle.engine.rules.Turn;
import muehle.engine.rules.TurnCodes;
import muehle.engine.search.Budget;
import muehle.engine.search.Limits;
import muehle.engine.search.Score;
import muehle.tools.solution.Solution;
import muehle.tools.solution.Value;

/**
 * The best traps in the drawn positions of placing that a good opponent is likeliest to reach. The classic search
 * stands for that opponent: a trap is a turn after which the replies that tempt it lose.
 */
final class TrapBook {
    private static final int GLANCE_DEPTH = 5;
    private static final int STUDY_DEPTH = 7;
    private static final int TURNS_STUDIED = 2;

    /** The score by which a reply must fall short to be half as tempting as the best. Openings vary more. */
    private static final int HALF_AS_TEMPTING = 8;

    private static final int IN_THE_OPENING = 20;
    private static final int OPENING_HAND = 7;

    /** What a turn gains by leaving only losing replies, beside the chance that it is a trap. */
    private static final double NARROWNESS = 0.15;

    /** A turn of ours, and the opponent's chance of making each reply that holds the draw. */
    private record Trap(Turn turn, double appeal, Map<Position, Double> escapes) {}

    private final Solution solution;
    private final AlphaBeta opponent = new AlphaBeta(true);
    private final Policy policy;

    /** The policy keeps the first turns: traps there would multiply the positions of the walk. */
    TrapBook(Solution solution, Policy policy) {
        this.policy = policy;
        this.solution = solution;
    }

    /** Our turn in each of so many canonical positions. */
    Map<Position, Turn> write(Position start, int size) {
        Map<Position, Turn> book = new LinkedHashMap<>();
        Map<Position, Double> chances = new LinkedHashMap<>();
        chances.put(canonical(start), 1.0);
        chances.putAll(replies(start, STUDY_DEPTH));
        while (book.size() < size && !chances.isEmpty()) {
            Map.Entry<Position, Double> top = Collections.max(chances.entrySet(), Map.Entry.comparingByValue());
            Position likeliest = top.getKey();
            double chance = top.getValue();
            chances.remove(likeliest);
            if (likeliest.isPlacing() && !book.containsKey(likeliest) && solution.value(likeliest) == Value.DRAW) {
                Trap trap = isOpening(likeliest) ? policyTurn(likeliest) : bestTrap(likeliest);
                book.put(likeliest, trap.turn());
                trap.escapes().forEach((next, share) -> chances.merge(next, chance * share, Double::sum));
            }
        }
        return book;
    }

    private Trap policyTurn(Position position) {
        int[] turns = new int[Policy.MOST_TURNS];
        policy.turns(position.own(), position.other(), position.whiteInHand() + position.blackInHand(), turns);
        return trap(position, TurnCodes.decode(turns[0]), STUDY_DEPTH);
    }

    private static boolean isOpening(Position position) {
        return position.inHand(position.side()) >= OPENING_HAND;
    }

    private Trap bestTrap(Position position) {
        Map<Position, Turn> safe = new LinkedHashMap<>();
        for (Turn turn : position.turns(Rules.STANDARD)) {
            if (solution.valueOf(position, turn) == Value.DRAW) {
                safe.putIfAbsent(canonical(position.after(turn)), turn);
            }
        }
        return safe.values().stream()
                .map(turn -> trap(position, turn, GLANCE_DEPTH))
                .sorted(Comparator.comparingDouble(Trap::appeal).reversed())
                .limit(TURNS_STUDIED)
                .map(likely -> trap(position, likely.turn(), STUDY_DEPTH))
                .max(Comparator.comparingDouble(Trap::appeal))
                .orElseThrow();
    }

    private Trap trap(Position position, Turn turn, int depth) {
        Position next = position.after(turn);
        Map<Position, Double> escapes = new LinkedHashMap<>(replies(next, depth));
        escapes.keySet().removeIf(ours -> solution.value(ours) == Value.WIN);
        double sprung = 1 - escapes.values().stream().reduce(0.0, Double::sum);
        List<Turn> replies = next.turns(Rules.STANDARD);
        long losing = replies.stream()
                .filter(reply -> solution.valueOf(next, reply) == Value.LOSS)
                .count();
        return new Trap(turn, sprung + NARROWNESS * losing / replies.size(), escapes);
    }

    /** The chance of each canonical position after the opponent's turn. */
    private Map<Position, Double> replies(Position position, int depth) {
        int half = isOpening(position) ? IN_THE_OPENING : HALF_AS_TEMPTING;
        List<Turn> turns = new ArrayList<>(position.turns(Rules.STANDARD));
        Map<Turn, Integer> looks = new HashMap<>();
        opponent.begin(Game.from(Rules.STANDARD, position), new Budget(() -> 0, Limits.LEVEL_DEFAULT));
        // Each round orders the next, whose first score then lets the search drop poor replies early.
        for (int round = 1; round <= depth; round += 2) {
            int best = -Score.MATE;
            for (Turn turn : turns) {
                int look = opponent.score(turn, round, Math.max(-Score.MATE, best - 3 * half));
                looks.put(turn, look);
                best = Math.max(best, look);
            }
            turns.sort(Comparator.comparing(looks::get).reversed());
        }
        Map<Position, Double> chances = new LinkedHashMap<>();
        for (Turn turn : turns) {
            double shortfall = (looks.getOrDefault(turns.get(0), 0) - looks.getOrDefault(turn, 0)) / (double) half;
            if (shortfall < 3) {
                chances.merge(canonical(position.after(turn)), 1 / (1 + shortfall * shortfall), Double::sum);
            }
        }
        double sum = chances.values().stream().reduce(0.0, Double::sum);
        chances.replaceAll((next, weight) -> weight / sum);
        return chances;
    }

    private static Position canonical(Position position) {
        int symmetry = Symmetry.toCanonical(position.own(), position.other());
        return new Position(
                Symmetry.apply(symmetry, position.white()),
                Symmetry.apply(symmetry, position.black()),
                position.side(),
                position.whiteInHand(),
                position.blackInHand(),
                0);
    }
}
