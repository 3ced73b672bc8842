package muehle.tools;

import java.util.List;
import muehle.tools.solve.ProbeCommand;
import muehle.tools.solve.SolveCommand;
import muehle.tools.solve.VerifyCommand;
import muehle.tools.train.TrainCommand;

/** The subcommands that solve the game and distil Master from it. */
final class SolutionCommands {
    private SolutionCommands() {}

    static List<Class<?>> all() {
        return List.of(SolveCommand.class, ProbeCommand.class, VerifyCommand.class, TrainCommand.class);
    }
}
