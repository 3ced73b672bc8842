package muehle.tools;

import java.util.List;
import muehle.tools.study.ReplayCommand;
import muehle.tools.study.ReviewCheckCommand;
import muehle.tools.study.ReviewCommand;

/** The subcommands that read and review game records. */
final class RecordCommands {
    private RecordCommands() {}

    static List<Class<?>> all() {
        return List.of(ReplayCommand.class, ReviewCommand.class, ReviewCheckCommand.class);
    }
}
