package muehle.app.train;

import muehle.app.board.Narrator;
import muehle.app.board.Presenter;
import muehle.app.text.Phrase;
import muehle.engine.game.State;
import muehle.engine.games.sowing.SowingState;
import muehle.engine.notation.TurnText;
import muehle.engine.puzzle.Answer;
import muehle.engine.puzzle.Kind;
import muehle.engine.puzzle.Puzzle;
import muehle.engine.puzzle.Task;
import muehle.engine.puzzle.Verdict;
import muehle.engine.rules.Board;
import muehle.engine.rules.Turn;

/** Words a puzzle. */
class PuzzleCoach implements Coach {
    private final Presenter presenter;
    private final Puzzle puzzle;
    private final Task first;

    PuzzleCoach(Presenter presenter, Puzzle puzzle, Task first) {
        this.presenter = presenter;
        this.puzzle = puzzle;
        this.first = first;
    }

    @Override
    public Phrase title() {
        return say(puzzle.kind(), "title");
    }

    @Override
    public Phrase question(int found) {
        Kind kind = puzzle.kind();
        if (found > 0) {
            return Phrase.of(kind == Kind.DEFENCE ? "puzzle.defence.more" : "puzzle.more")
                    .then(target());
        }
        Kind aim =
                switch (kind) {
                    case PLACING_TRAP, FLYING -> Kind.WIN;
                    case DIAGONAL, SLIDE -> Kind.FORCED_MILL;
                    default -> kind;
                };
        int moves = puzzle.moves() > 0 ? puzzle.moves() : (first.solved().length() + 1) / 2;
        return Phrase.of("puzzle.turn." + Narrator.key(first.game().toMove()))
                .then(say(aim, "task", moves, puzzle.stones()))
                .then(target());
    }

    /** What the player's store must reach, which saves counting along the way. */
    private Phrase target() {
        return puzzle.stones() > 0 && first.game() instanceof SowingState start
                ? Phrase.of("puzzle.target", start.store(start.toMove()) + puzzle.stones())
                : Phrase.NONE;
    }

    @Override
    public Phrase objection(Task task, Answer wrong, int found) {
        if (wrong.verdict() == Verdict.MISSES) {
            String line = String.join(", ", wrong.line());
            return puzzle.kind().isForBeginners()
                    ? say(puzzle.kind(), "why", line)
                    : Phrase.of(line.isEmpty() ? "puzzle.missed" : "puzzle.refuted", line);
        }
        Turn tried = TurnText.parse(wrong.turn());
        for (Answer other : task.answers()) {
            Turn right = TurnText.parse(other.turn());
            if (other.isWanted() && right.from() == tried.from() && right.to() == tried.to()) {
                return Phrase.of("puzzle.wrongStone", Board.name(tried.taken()));
            }
        }
        return Phrase.NONE;
    }

    @Override
    public Phrase praise(State end) {
        if (end.result().isOver()) {
            return presenter.ending(end);
        }
        Kind kind = puzzle.kind();
        boolean ownWords = kind.isForBeginners() || kind == Kind.DEFENCE || kind == Kind.RUNNING_MILL;
        return ownWords ? say(kind, "done") : Phrase.of(puzzle.moves() > 0 ? "puzzle.reached" : "puzzle.done");
    }

    private static Phrase say(Kind kind, String part, Object... arguments) {
        return Phrase.of("puzzle." + kind.id() + "." + part, arguments);
    }
}
