package muehle.tools.puzzles;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import me.tongfei.progressbar.ProgressBar;
import muehle.engine.full.Games;
import muehle.engine.game.Variant;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.puzzle.DataFile;
import muehle.engine.puzzle.EndgameFile;
import muehle.engine.puzzle.Kind;
import muehle.engine.puzzle.Lesson;
import muehle.engine.puzzle.OpeningTraps;
import muehle.engine.puzzle.Puzzle;
import muehle.engine.rules.Rules;
import muehle.tools.games.nine.solution.Solution;
import muehle.tools.games.nine.solution.TablesOptions;
import muehle.tools.support.Arguments;
import muehle.tools.support.Bars;
import muehle.tools.support.DataFiles;
import muehle.tools.support.Tool;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** Writes and checks the data files of the lessons and puzzles. */
@Command(name = "puzzles", description = "Make the lessons and puzzles, or prove them again.")
public final class PuzzlesCommand extends Tool {
    private static final String PUZZLES = "puzzles.txt";
    private static final String LESSONS = "lessons.txt";
    private static final int PER_KIND = 260;
    private static final int PER_GRADE = 25;
    private static final int MAX_GAMES = 5000;
    private static final int MAX_TRIES = 10_000_000;

    @Option(
            names = "--tables",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "The solution of the standard rules (default: where solve puts it).")
    Path tables = TablesOptions.defaultFolder(Rules.STANDARD);

    @Option(
            names = "--unlimited",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "The solution without a draw limit (default: where solve puts it).")
    Path unlimited = TablesOptions.defaultFolder(TablesOptions.UNLIMITED);

    @Option(
            names = "--data",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "The folder of the files (default: static/data).")
    Path data = DataFiles.SHIPPED;

    @Option(names = "--seed", scope = ScopeType.INHERIT, description = "Picks the games and positions (default: 1).")
    int seed = 1;

    @Command(name = "mine", description = "Find puzzles in plausible games, and write " + PUZZLES + ".")
    int mine() {
        Solution solution = solution();
        Miner miner = new Miner(solution, seed, PER_KIND);

        try (ProgressBar bar = Bars.of("games", MAX_GAMES)) {
            for (int game = 0; game < MAX_GAMES && !miner.isDone(); game++) {
                miner.tryOne();
                bar.step().setExtraMessage(miner.count() + " puzzles");
            }
        }

        write(PUZZLES, miner.puzzles().stream().map(Puzzle::line).toList());
        tabulate(miner.puzzles());
        return 0;
    }

    @Command(name = "fill", description = "Append puzzles of a kind that games rarely give, straight from the tables.")
    int fill(@Parameters(paramLabel = "KIND", description = "mill, block, blockade or flying.") String name)
            throws IOException {
        TableSampler sampler = new TableSampler(solution(), read(NineMensMorris.VARIANT), name, seed, PER_GRADE);
        try (ProgressBar bar = Bars.of("positions", MAX_TRIES)) {
            for (int tried = 0; tried < MAX_TRIES && !sampler.isDone(); tried++) {
                if (sampler.tryOne()) {
                    // At once, so that a run may be stopped at any time.
                    write(PUZZLES, sampler.puzzles().stream().map(Puzzle::line).toList());
                }
                bar.step();
            }
        }
        tabulate(sampler.puzzles());
        return 0;
    }

    @Command(name = "search", description = "Find the puzzles of a game that has no solution, and write its file.")
    int search(
            @Parameters(paramLabel = "GAME", description = "The game's id.") String id,
            @Option(names = "--games", paramLabel = "N", required = true, description = "How many games to play.")
                    int games,
            @Option(names = "--each", paramLabel = "N", required = true, description = "Puzzles of a kind and grade.")
                    int each) {
        Arguments.requirePositive("--games", games);
        Arguments.requirePositive("--each", each);
        Variant game = Games.of(id);
        if (Motif.of(game).isEmpty()) {
            throw new IllegalArgumentException("a search finds no puzzles for " + id);
        }
        GoalMiner miner = new GoalMiner(game, seed, each);
        try (ProgressBar bar = Bars.of("games", games)) {
            for (int played = 0; played < games; played++) {
                miner.mineOneGame();
                bar.step().setExtraMessage(miner.puzzles().size() + " puzzles");
            }
        }
        write(Puzzle.file(game), miner.puzzles().stream().map(Puzzle::line).toList());
        tabulate(miner.puzzles());
        return 0;
    }

    @Command(name = "check", description = "Search every answer of those games' puzzles again. It needs no tables.")
    int check() throws IOException {
        List<String> faults = new ArrayList<>();
        int count = 0;
        for (Variant game : Games.all()) {
            for (Puzzle puzzle : Motif.of(game).isEmpty() ? List.<Puzzle>of() : read(game)) {
                GoalMiner.fault(puzzle).ifPresent(fault -> faults.add(game.id() + " " + puzzle.id() + ": " + fault));
                count++;
            }
        }
        return conclude(faults, count + " puzzles proved");
    }

    @Command(name = "lessons", description = "Write " + LESSONS + ", if the lessons' claims hold.")
    int lessons() {
        MorrisCurriculum curriculum = new MorrisCurriculum(solution());
        if (curriculum.faults().isEmpty()) {
            write(LESSONS, lessonLines(curriculum));
        }
        return conclude(curriculum.faults(), lessonLines(curriculum).size() + " lessons written");
    }

    @Command(name = "endgames", description = "Write the endgame course, if its lessons' claims hold.")
    int endgames(@Option(names = "--check", description = "Only check the course that is there.") boolean check)
            throws IOException {
        Solution solution = solution();
        EndgameCurriculum curriculum = new EndgameCurriculum(solution);
        List<Puzzle> course = check
                ? EndgameFile.parse(Files.readString(data.resolve(EndgameFile.NAME)))
                : curriculum.compose(Solution.open(unlimited, TablesOptions.UNLIMITED), seed);
        List<String> faults = new ArrayList<>();
        for (int place = 0; place < course.size(); place++) {
            faults.addAll(curriculum.faults(course.get(place), place));
        }
        for (EndgameClaims.Claim claim : EndgameClaims.ALL) {
            double percent = claim.percent(solution);
            out().printf(Locale.ROOT, "%5.1f%% %-4s  %s%n", percent, claim.value(), claim.words());
            if (!claim.allows(percent)) {
                faults.add("untrue: " + claim.words());
            }
        }
        if (!check && faults.isEmpty()) {
            write(EndgameFile.NAME, course.stream().map(Puzzle::line).toList());
        }
        return conclude(faults, course.size() + " endgames and " + EndgameClaims.ALL.size() + " claims checked");
    }

    @Command(name = "openings", description = "Measure how often a sensible opponent goes wrong after early turns.")
    int openings(
            @Option(names = "--games", paramLabel = "N", defaultValue = "500", description = "For each turn (500).")
                    int games) {
        Arguments.requirePositive("--games", games);
        OpeningSurvey survey = new OpeningSurvey(Solution.open(unlimited, TablesOptions.UNLIMITED), seed, games);
        List<String> lines;
        try (ProgressBar bar = Bars.of("turns", OpeningSurvey.TURNS)) {
            lines = survey.lines(bar::step);
        }
        write(OpeningTraps.NAME, lines);
        return conclude(List.of(), lines.size() + " positions measured");
    }

    @Command(name = "prove", description = "Check the lessons, puzzles and endgames of Nine Men's Morris.")
    int prove() throws IOException {
        Solution solution = solution();
        List<Puzzle> puzzles = read(NineMensMorris.VARIANT);
        MorrisCurriculum curriculum = new MorrisCurriculum(solution);
        List<String> faults = new ArrayList<>(curriculum.faults());
        List<String> lessons = lessonLines(curriculum);
        if (!Files.readAllLines(data.resolve(LESSONS))
                .equals(DataFile.format(lessons).lines().toList())) {
            faults.add(LESSONS + " differs from the lessons that were proved");
        }
        Prover prover = new Prover(solution);
        for (Puzzle puzzle : puzzles) {
            prover.faults(puzzle).forEach(fault -> faults.add("puzzle " + puzzle.id() + ": " + fault));
        }
        if (puzzles.stream().map(Puzzle::id).distinct().count() < puzzles.size()) {
            faults.add("a puzzle is there twice");
        }
        tabulate(puzzles);
        int status = conclude(faults, puzzles.size() + " puzzles and " + lessons.size() + " lessons proved");
        return Math.max(status, endgames(true));
    }

    private static List<String> lessonLines(MorrisCurriculum morris) {
        return Stream.concat(morris.lessons().stream(), lessonsWithoutSolution().stream())
                .map(Lesson::line)
                .toList();
    }

    /** The lessons of all other games, which the rules alone prove. */
    static List<Lesson> lessonsWithoutSolution() {
        return Stream.of(SowingCurriculum.lessons(), SowingStrategy.lessons(), RegionalCurriculum.lessons())
                .flatMap(List::stream)
                .toList();
    }

    private List<Puzzle> read(Variant game) throws IOException {
        return Puzzle.parseAll(Files.readString(data.resolve(Puzzle.file(game))), game);
    }

    private Solution solution() {
        return Solution.open(tables, Rules.STANDARD);
    }

    private void write(String name, List<String> lines) {
        DataFiles.write(data.resolve(name), DataFile.format(lines).getBytes(StandardCharsets.UTF_8));
    }

    private int conclude(List<String> faults, String success) {
        faults.forEach(err()::println);
        out().println(faults.isEmpty() ? success : "faults: " + faults.size());
        return faults.isEmpty() ? 0 : 1;
    }

    private void tabulate(List<Puzzle> puzzles) {
        out().println("grade       1    2    3    4    5");
        for (Kind kind : puzzles.stream().map(Puzzle::kind).distinct().sorted().toList()) {
            int[] counts = new int[Puzzle.HARDEST];
            puzzles.stream().filter(puzzle -> puzzle.kind() == kind).forEach(puzzle -> counts[puzzle.grade() - 1]++);
            out().printf(Locale.ROOT, "%-8s", kind.id());
            for (int count : counts) {
                out().printf(Locale.ROOT, "%5d", count);
            }
            out().println();
        }
    }
}
