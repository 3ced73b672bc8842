package muehle.tools.puzzles;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.puzzle.Answer;
import muehle.engine.puzzle.Task;
import muehle.engine.puzzle.Verdict;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Turn;
import muehle.tools.games.nine.solution.Solution;
import muehle.tools.games.nine.solution.Value;
import org.jspecify.annotations.Nullable;

/** Writes down, from the solution, the answer to every turn that a player may try. */
final class Composer {
    private static final int MAX_DEFENCES = 3;

    /** In a task to win, a slip that loses is played out only if that is this short. */
    private static final int SHORT_REFUTATION = 2;

    private final Solution solution;
    private final ShortWins forcing;

    Composer(Solution solution) {
        this.solution = solution;
        this.forcing = new ShortWins(solution);
    }

    /** The task of forcing the point, which must be possible. */
    Task win(Game game) {
        Position position = game.position();
        int turns = forcing.turnsToPoint(position, ShortWins.MAX_TURNS);
        List<Answer> answers = new ArrayList<>();
        for (Turn turn : game.legalTurns()) {
            if (solution.valueOf(game, turn) != Value.WIN) {
                answers.add(refute(game, turn, SHORT_REFUTATION));
            } else if (!forcing.forces(position, turn, turns)) {
                answers.add(answer(turn, Verdict.AS_GOOD, List.of(), null));
            } else if (turns == 1) {
                answers.add(answer(turn, Verdict.SOLVES, List.of(), null));
            } else {
                Turn reply = forcing.defence(position.after(turn));
                answers.add(answer(
                        turn,
                        Verdict.CONTINUES,
                        List.of(reply),
                        win(game.play(turn).play(reply))));
            }
        }
        return new Task(NineMensMorris.state(game), answers);
    }

    /** The task of holding a draw. It goes on while the opponent can pose another such problem. */
    Task defence(Game game) {
        List<Answer> answers = new ArrayList<>();
        for (Turn turn : game.legalTurns()) {
            boolean holds = solution.valueOf(game, turn) != Value.LOSS;
            answers.add(holds ? press(game.play(turn), turn) : refute(game, turn, ShortWins.MAX_TURNS));
        }
        return new Task(NineMensMorris.state(game), answers);
    }

    /** Whether exactly one of several turns holds a draw, and each other is punished soon enough to be shown. */
    boolean hasOnlyDefence(Position position) {
        List<Turn> turns = position.turns(solution.rules());
        if (turns.size() < 4
                || position.flies(position.side(), solution.rules())
                || solution.value(position) != Value.DRAW) {
            return false;
        }
        List<Turn> keeping = solution.keepingTurns(position);
        return keeping.size() == 1
                && turns.stream()
                        .allMatch(turn -> keeping.contains(turn)
                                || forcing.turnsToPoint(position.after(turn), ShortWins.MAX_TURNS) != ShortWins.NEVER);
    }

    private Answer press(Game after, Turn held) {
        if (after.length() < 2 * MAX_DEFENCES - 1 && !after.outcome().isOver()) {
            for (Turn reply : after.legalTurns()) {
                Game next = after.play(reply);
                if (next.occurrences() == 1 && hasOnlyDefence(next.position())) {
                    return answer(held, Verdict.CONTINUES, List.of(reply), defence(next));
                }
            }
        }
        return answer(held, Verdict.SOLVES, List.of(), null);
    }

    /** The answer to a turn that throws value away. A loss is played out if that takes at most {@code limit} turns. */
    Answer refute(Game game, Turn slip, int limit) {
        Position after = game.position().after(slip);
        boolean loses = solution.value(after) == Value.WIN;
        List<Turn> line = loses && forcing.turnsToPoint(after, limit) != ShortWins.NEVER
                ? forcing.line(after)
                : List.of(clearestReply(after));
        return answer(slip, loses ? Verdict.LOSES : Verdict.DRAWS, line, null);
    }

    private static Answer answer(Turn turn, Verdict verdict, List<Turn> line, @Nullable Task next) {
        return new Answer(
                turn.toString(), verdict, line.stream().map(Turn::toString).toList(), next);
    }

    /** Of the replies that keep their value, a capture, or else the one that leaves the player least. */
    private Turn clearestReply(Position position) {
        return solution.keepingTurns(position).stream()
                .min(Comparator.comparing((Turn reply) -> !reply.isCapture())
                        .thenComparingLong(reply -> position.after(reply).turns(solution.rules()).stream()
                                .filter(Turn::isCapture)
                                .count()))
                .orElseThrow();
    }
}
