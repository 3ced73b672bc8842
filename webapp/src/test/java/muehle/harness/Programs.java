package muehle.harness;

import java.io.File;
import java.util.Arrays;
import java.util.Optional;

/** Finds browsers and drivers. Where there is none, Selenium downloads its own. */
final class Programs {
    private Programs() {}

    /** The program that an environment variable names, or else the first of these names on the PATH. */
    static Optional<File> find(String setting, String... names) {
        String chosen = System.getenv(setting);
        if (chosen != null && !chosen.isEmpty()) {
            return Optional.of(new File(chosen));
        }
        String[] folders = System.getenv().getOrDefault("PATH", "").split(File.pathSeparator);
        return Arrays.stream(names)
                .flatMap(name -> Arrays.stream(folders).map(folder -> new File(folder, name)))
                .filter(file -> file.isFile() && file.canExecute())
                .findFirst();
    }
}
