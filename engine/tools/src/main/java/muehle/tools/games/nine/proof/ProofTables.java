package muehle.tools.games.nine.proof;

import java.nio.file.Files;
import java.nio.file.Path;
import muehle.tools.games.nine.solution.Sector;
import muehle.tools.games.nine.solution.Solution;
import muehle.tools.games.nine.solution.Table;
import muehle.tools.games.nine.solution.TablesOptions;
import picocli.CommandLine.Option;

/** The option that names the solution without a draw limit. */
final class ProofTables {
    @Option(
            names = "--tables",
            paramLabel = "DIR",
            description = "The tables of ./muehle solve --draw-after none (default: where that puts them).")
    Path folder = TablesOptions.defaultFolder(TablesOptions.UNLIMITED);

    Solution solution() {
        if (!Files.isDirectory(folder)) {
            throw new IllegalArgumentException(
                    "there are no tables in " + folder + ": ./muehle solve --draw-after none makes them");
        }
        return Solution.open(folder, TablesOptions.UNLIMITED);
    }

    Table table(Sector sector) {
        return Table.open(folder, sector, TablesOptions.UNLIMITED);
    }
}
