package muehle.engine.analysis;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import muehle.engine.protocol.Command;
import muehle.engine.protocol.LimitsText;
import muehle.engine.record.Reading;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Board;
import muehle.engine.rules.Game;
import muehle.engine.rules.InputException;
import muehle.engine.search.Assessment;
import muehle.engine.search.Assessor;
import muehle.engine.search.Limits;
import org.jspecify.annotations.Nullable;

/** The protocol's commands for study: {@code hint}, {@code assess}, {@code review} and {@code read}. */
public final class AnalysisCommands {
    private static final Limits USUAL = Limits.ofNodes(600_000);

    private final Supplier<Assessor> fresh;
    private @Nullable Assessor assessor;

    private AnalysisCommands(Supplier<Assessor> fresh) {
        this.fresh = fresh;
    }

    /** The commands by name; {@code fresh} makes an assessor that remembers nothing and has a fixed seed. */
    public static Map<String, Command> all(Supplier<Assessor> fresh) {
        AnalysisCommands commands = new AnalysisCommands(fresh);
        Command read = (arguments, game, out) -> Reading.answer(arguments, out);
        return Map.of("hint", commands::hint, "assess", commands::assess, "review", commands::review, "read", read);
    }

    private void hint(List<String> arguments, Game game, Consumer<String> out) {
        List<Assessment> assessments = assessments(arguments, game);
        if (assessments.isEmpty()) {
            out.accept("hint none");
            return;
        }
        Hint hint = Hint.choose(game, assessments);
        StringBuilder line =
                new StringBuilder("hint " + hint.turn() + " " + hint.standing().id + " " + hint.reason().id);
        for (int rest = hint.points(); rest != 0; rest &= rest - 1) {
            line.append(' ').append(Board.name(Bits.first(rest)));
        }
        out.accept(line.toString());
    }

    private void assess(List<String> arguments, Game game, Consumer<String> out) {
        AnalysisText.write(assessments(arguments, game), out);
    }

    private List<Assessment> assessments(List<String> arguments, Game game) {
        Limits limits = arguments.isEmpty() ? USUAL : LimitsText.parse(arguments);
        if (game.outcome().isOver()) {
            return List.of();
        }
        if (assessor == null) {
            assessor = fresh.get();
        }
        return assessor.assess(game, limits);
    }

    private void review(List<String> arguments, Game game, Consumer<String> out) {
        if (!arguments.isEmpty()) {
            throw new InputException("protocol.review", "review takes no arguments");
        }
        // What an assessor remembers would make the review depend on what was asked before.
        assessor = fresh.get();
        AnalysisText.write(Reviewer.review(game, assessor, percent -> out.accept("progress " + percent)), out);
    }
}
