package muehle.tools;

import java.util.List;

/** The subcommands that solve the game and distil Master from it. */
final class SolutionCommands {
    private SolutionCommands() {}

    static List<Class<?>> all() {
        return List.of();
    }
}
