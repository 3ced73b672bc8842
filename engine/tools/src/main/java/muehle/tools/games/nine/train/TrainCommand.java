package muehle.tools.games.nine.train;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import muehle.engine.full.FullEngine;
import muehle.engine.games.nine.tables.Endgames;
import muehle.engine.rules.Rules;
import muehle.tools.games.nine.solution.Solution;
import muehle.tools.games.nine.solution.TablesOptions;
import muehle.tools.support.DataFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ./muehle train}. */
@Command(
        name = "train",
        description = "Makes Master's network and tables from both solutions of the 50-turn limit."
                + " Run it again to go on after an interruption.")
public final class TrainCommand implements Runnable {
    private static final Rules FLYING = new Rules(true, Endgames.LONGEST);
    private static final Rules NOT_FLYING = new Rules(false, Endgames.LONGEST);

    @Option(names = "--seed", paramLabel = "N", description = "Decides every byte (default: 1).")
    int seed = 1;

    @Override
    public void run() {
        List<Solution> solutions = Stream.of(FLYING, NOT_FLYING)
                .map(rules -> Solution.open(TablesOptions.defaultFolder(rules), rules))
                .toList();
        TrainingFolder folder = new TrainingFolder(DataFiles.cacheFolder().resolve("training-" + seed));
        byte[] data = new Training(solutions, folder, seed).run();
        Path out = DataFiles.SHIPPED.resolve(FullEngine.MASTER_FILE);
        DataFiles.write(out, data);
        System.out.println("Wrote " + data.length + " bytes to " + out);
    }
}
