package muehle.tools;

import java.util.List;

/** The subcommands that read and review game records. */
final class RecordCommands {
    private RecordCommands() {}

    static List<Class<?>> all() {
        return List.of();
    }
}
