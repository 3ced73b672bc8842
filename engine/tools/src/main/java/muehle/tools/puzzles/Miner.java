package muehle.tools.puzzles;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import muehle.engine.learn.Kind;
import muehle.engine.learn.Puzzle;
import muehle.engine.learn.PuzzleId;
import muehle.engine.learn.Task;
import muehle.engine.learn.TaskText;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;
import muehle.tools.solution.Value;
import muehle.tools.truth.Oracle;
import muehle.tools.truth.PlausibleGames;

/** Looks through plausible games for positions with few right turns and a short, clear point. */
final class Miner {
    /** Longer answers mean too many ways to the point, and too many bytes. */
    private static final int LONGEST_ANSWERS = 260;

    /** How many first turns may win, and how many legal turns there must be for each of them. */
    private static final int MOST_KEYS = 2;

    private static final int TURNS_PER_KEY = 4;

    private final Oracle oracle;
    private final Forcing forcing;
    private final Composer composer;
    private final Prover prover;
    private final Grader grader = new Grader();
    private final PlausibleGames games;
    private final int perKind;
    private final List<Puzzle> found = new ArrayList<>();

    /** The ids of all positions within the puzzles found, so that none is the tail of another. */
    private final Set<String> used = new HashSet<>();

    Miner(Oracle oracle, int seed, int perKind) {
        this.oracle = oracle;
        this.perKind = perKind;
        forcing = new Forcing(oracle.solution());
        composer = new Composer(oracle);
        prover = new Prover(oracle);
        games = new PlausibleGames(oracle, seed);
    }

    /** Plays one more game, and takes at most one puzzle of each kind from it. */
    void dig() {
        Set<Kind> wanted = EnumSet.allOf(Kind.class);
        wanted.removeIf(kind -> count(kind) == perKind);
        for (Position position : games.next()) {
            if (isPromising(position, wanted)) {
                compose(PuzzleId.of(position), wanted).ifPresent(puzzle -> {
                    found.add(puzzle);
                    wanted.remove(puzzle.kind());
                });
            }
        }
    }

    boolean isDone() {
        return found.size() == perKind * Kind.values().length;
    }

    int count() {
        return found.size();
    }

    List<Puzzle> puzzles() {
        return found.stream().sorted(Comparator.comparing(Puzzle::id)).toList();
    }

    private boolean isPromising(Position position, Set<Kind> wanted) {
        Value value = oracle.value(position);
        if (value != Value.WIN) {
            return value == Value.DRAW && wanted.contains(Kind.DEFENCE) && composer.hasOnlyDefence(position);
        }
        if (oracle.solution().distance(position) >= 2 * Forcing.MOST_TURNS
                || (position.isPlacing() && !wanted.contains(Kind.PLACING_TRAP) && position.blackInHand() > 2)) {
            return false;
        }
        List<Turn> winning = oracle.keepingTurns(position);
        if (winning.size() > MOST_KEYS || position.turns(oracle.rules()).size() < TURNS_PER_KEY * winning.size()) {
            return false;
        }
        int turns = forcing.turnsToPoint(position, Forcing.MOST_TURNS);
        return turns > 1
                && turns != Forcing.NEVER
                && winning.stream().allMatch(turn -> forcing.forces(position, turn, turns));
    }

    private Optional<Puzzle> compose(String id, Set<Kind> wanted) {
        Game game = Game.from(oracle.rules(), PuzzleId.position(id));
        boolean wins = oracle.value(game.position()) == Value.WIN;
        Task task = wins ? composer.win(game) : composer.defence(game);
        Kind kind = wins ? Themes.ofWin(task) : Kind.DEFENCE;
        List<String> ids = Themes.steps(task)
                .map(step -> PuzzleId.of(step.game().position()))
                .toList();
        if (!wanted.contains(kind) || ids.stream().anyMatch(used::contains) || (wins && !endsClearly(task))) {
            return Optional.empty();
        }
        String answers = TaskText.format(task);
        if (answers.length() > LONGEST_ANSWERS || answers.chars().anyMatch(c -> c >= '0' + TaskText.MOST_TURNS)) {
            return Optional.empty();
        }
        Puzzle puzzle = new Puzzle(id, kind, grader.grade(task), answers);
        // A defence that is longest by our count but not by the solution's would be open to doubt.
        if (hasEnoughOfItsGrade(puzzle) || !prover.faults(puzzle).isEmpty()) {
            return Optional.empty();
        }
        used.addAll(ids);
        return Optional.of(puzzle);
    }

    /** A player believes in a win that ends the game or leaves no fewer stones than the opponent has. */
    private static boolean endsClearly(Task task) {
        Side player = task.game().position().side();
        return Themes.ends(task).stream()
                .allMatch(end -> end.outcome().isOver()
                        || end.position().stonesLeft(player) >= end.position().stonesLeft(player.opponent()));
    }

    /** No grade takes more than 35% of a kind, or the easy ones would crowd out the rest. */
    private boolean hasEnoughOfItsGrade(Puzzle puzzle) {
        long alike = found.stream()
                .filter(other -> other.kind() == puzzle.kind() && other.grade() == puzzle.grade())
                .count();
        return 100 * alike >= 35L * perKind;
    }

    private long count(Kind kind) {
        return found.stream().filter(puzzle -> puzzle.kind() == kind).count();
    }
}
