package muehle.tools.puzzles;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.puzzle.Answer;
import muehle.engine.puzzle.EndgameFile;
import muehle.engine.puzzle.Kind;
import muehle.engine.puzzle.Puzzle;
import muehle.engine.puzzle.PuzzleId;
import muehle.engine.puzzle.Task;
import muehle.engine.puzzle.TaskText;
import muehle.engine.puzzle.Verdict;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;
import muehle.engine.search.Dice;
import muehle.tools.games.nine.solution.PerfectPlayer;
import muehle.tools.games.nine.solution.Sector;
import muehle.tools.games.nine.solution.Solution;
import muehle.tools.games.nine.solution.Value;

/** Picks, grades and checks the positions of the endgame course. */
final class EndgameCurriculum {
    /** No capture of a win is further off, which leaves half of the 50-turn limit for detours. */
    private static final int FURTHEST = 25;

    private static final int CANDIDATES = 60;
    private static final int MAX_TRIES = 5_000_000;

    /** The material of each drill, in the order of the file. Four stones win against three only by a mill at once. */
    private static final List<List<Part>> DRILLS = List.of(
            List.of(new Part(3, 3, 20)),
            List.of(new Part(3, 3, 20)),
            List.of(new Part(3, 4, 20)),
            List.of(new Part(3, 4, 8), new Part(4, 3, 12)),
            List.of(new Part(5, 3, 4), new Part(6, 3, 6), new Part(7, 3, 10)),
            List.of(new Part(3, 5, 5), new Part(3, 6, 7), new Part(3, 7, 8)),
            List.of(new Part(7, 4, 8), new Part(6, 4, 12)),
            List.of(new Part(4, 6, 12), new Part(4, 7, 8)));

    private final Solution solution;

    /** So many positions with the player's stones and the opponent's. */
    private record Part(int own, int other, int count) {}

    private record Candidate(String id, int difficulty) {}

    EndgameCurriculum(Solution solution) {
        this.solution = solution;
    }

    /** The whole course. Its draws are draws without a limit too, so no defender has to count on that. */
    List<Puzzle> compose(Solution unlimited, int seed) {
        Dice dice = new Dice(seed);
        List<Puzzle> course = new ArrayList<>();
        for (List<Part> drill : DRILLS) {
            List<Candidate> chosen = new ArrayList<>();
            for (Part part : drill) {
                chosen.addAll(spread(candidates(part, goal(course.size()), unlimited, dice), part.count));
            }
            chosen.sort(Comparator.comparingInt(Candidate::difficulty));
            chosen.forEach(candidate -> course.add(puzzle(candidate.id, course.size())));
        }
        return course;
    }

    /** What is untrue of the position at a place in the file. */
    List<String> faults(Puzzle puzzle, int place) {
        Position position = PuzzleId.position(puzzle.id());
        String name = EndgameFile.drill(place) + " " + puzzle.id();
        if (DRILLS.get(place / EndgameFile.PER_DRILL).stream()
                .noneMatch(
                        part -> part.own == Bits.count(position.own()) && part.other == Bits.count(position.other()))) {
            return List.of(name + " has the stones of another drill");
        }
        if (solution.value(position) != goal(place) || difficulty(position) == 0) {
            return List.of(name + " is no " + goal(place) + " that suits the course");
        }
        return puzzle.equals(puzzle(puzzle.id(), place)) ? List.of() : List.of(name + " has a wrong answer or figure");
    }

    private static Value goal(int place) {
        return EndgameFile.aim(place).equals("win") ? Value.WIN : Value.DRAW;
    }

    private List<Candidate> candidates(Part part, Value goal, Solution unlimited, Dice dice) {
        Sector sector = Sector.moving(part.own, part.other);
        List<Candidate> found = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        int[] byDistance = new int[FURTHEST + 1];
        for (int tried = 0; tried < MAX_TRIES && found.size() < CANDIDATES; tried++) {
            int[] stones = sector.stonesAt(dice.below(sector.rows()), dice.below(sector.columns()));
            Position position = new Position(stones[0], stones[1], Side.WHITE, 0, 0, 0);
            int distance = solution.distance(position);
            // Short wins are the commonest, and would crowd out the long ones.
            if (solution.value(position) == goal
                    && distance <= FURTHEST
                    && distance != 1
                    && (distance == 0 || byDistance[distance] < CANDIDATES / 8)
                    && unlimited.value(position) == goal
                    && seen.add(PuzzleId.of(position))) {
                // The id picks the image that is shown, and ties between turns depend on that.
                String id = PuzzleId.of(position);
                int difficulty = difficulty(PuzzleId.position(id));
                if (difficulty > 0) {
                    byDistance[distance]++;
                    found.add(new Candidate(id, difficulty));
                }
            }
        }
        return found;
    }

    /** From the easiest to the hardest, at even steps. */
    private static List<Candidate> spread(List<Candidate> candidates, int count) {
        if (candidates.size() < count) {
            throw new IllegalStateException("only " + candidates.size() + " of " + count + " positions were found");
        }
        candidates.sort(Comparator.comparingInt(Candidate::difficulty));
        List<Candidate> chosen = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            chosen.add(candidates.get(i * (candidates.size() - 1) / (count - 1)));
        }
        return chosen;
    }

    /**
     * For a win, the turns of perfect play to the end. For a draw, the percentage that loses among the turns that
     * leave the opponent no mill to close. It is 0 if the position does not suit the course.
     */
    private int difficulty(Position position) {
        List<Turn> turns = position.turns(Rules.STANDARD);
        List<Turn> keeping = solution.keepingTurns(position);
        if (solution.value(position) == Value.DRAW) {
            turns.removeIf(turn ->
                    EndgameClaims.threats(position.after(turn), position.side().opponent()) > 0);
            int plausible = turns.size();
            turns.removeAll(keeping);
            return plausible < 2 ? 0 : 100 * turns.size() / plausible;
        }
        PerfectPlayer player = new PerfectPlayer(solution, new Dice(0));
        Game game = Game.from(Rules.STANDARD, position);
        boolean suits = 2 * keeping.size() <= turns.size() && solution.distance(position) % 2 == 1;
        while (suits && !game.outcome().isOver()) {
            suits = solution.distance(game.position()) <= FURTHEST;
            game = game.play(player.choose(game));
        }
        return suits ? game.length() : 0;
    }

    private Puzzle puzzle(String id, int place) {
        Game game = Game.from(Rules.STANDARD, PuzzleId.position(id));
        Value goal = goal(place);
        int distance = solution.distance(game.position());
        List<Answer> answers = new ArrayList<>();
        for (Turn turn : game.legalTurns()) {
            boolean quickest = goal == Value.DRAW
                    || (!turn.isCapture() && solution.distance(game.position().after(turn)) < distance);
            answers.add(
                    solution.valueOf(game, turn) == goal
                            ? Answer.of(turn.toString(), quickest ? Verdict.SOLVES : Verdict.AS_GOOD)
                            : new Composer(solution).refute(game, turn, 1));
        }
        return new Puzzle(
                NineMensMorris.VARIANT,
                id,
                goal == Value.WIN ? Kind.WIN : Kind.DEFENCE,
                (distance + 1) / 2,
                0,
                1 + place % EndgameFile.PER_DRILL * Puzzle.HARDEST / EndgameFile.PER_DRILL,
                TaskText.format(new Task(NineMensMorris.state(game), answers)));
    }
}
