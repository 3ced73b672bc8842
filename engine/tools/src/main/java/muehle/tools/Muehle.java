package muehle.tools;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import muehle.tools.arena.JudgeCommand;
import muehle.tools.arena.LadderCommand;
import muehle.tools.arena.MatchCommand;
import muehle.tools.engine.BenchCommand;
import muehle.tools.engine.EngineCommand;
import muehle.tools.games.morris.SolveSmallCommand;
import muehle.tools.games.morris.TuneCommand;
import muehle.tools.games.nine.proof.BookCommand;
import muehle.tools.games.nine.proof.CorrectCommand;
import muehle.tools.games.nine.proof.ProveCommand;
import muehle.tools.games.nine.proof.VarietyCommand;
import muehle.tools.games.nine.solve.ProbeCommand;
import muehle.tools.games.nine.solve.SolveCommand;
import muehle.tools.games.nine.solve.VerifyCommand;
import muehle.tools.games.nine.train.TrainCommand;
import muehle.tools.games.sowing.MangalaCorrectCommand;
import muehle.tools.games.sowing.MangalaProveCommand;
import muehle.tools.games.sowing.SowingCommand;
import muehle.tools.puzzles.PuzzlesCommand;
import muehle.tools.review.HintCheckCommand;
import muehle.tools.review.MangalaReviewCheckCommand;
import muehle.tools.review.ReplayCommand;
import muehle.tools.review.ReviewCheckCommand;
import muehle.tools.review.ReviewCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The root command. A subcommand refuses bad input by throwing an IllegalArgumentException or an IOException. */
@Command(
        name = "muehle",
        description = "The tools of Mühle, a game of Nine Men's Morris.",
        subcommands = {
            EngineCommand.class,
            BenchCommand.class,
            MatchCommand.class,
            JudgeCommand.class,
            PuzzlesCommand.class,
            SolveCommand.class,
            ProbeCommand.class,
            VerifyCommand.class,
            TrainCommand.class,
            BookCommand.class,
            VarietyCommand.class,
            CorrectCommand.class,
            ProveCommand.class,
            SowingCommand.class,
            SolveSmallCommand.class,
            TuneCommand.class,
            LadderCommand.class,
            ReplayCommand.class,
            ReviewCommand.class,
            ReviewCheckCommand.class,
            HintCheckCommand.class
        })
public final class Muehle {
    private static final int BAD_INPUT = 1;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Muehle() {}

    public static void main(String[] arguments) {
        System.exit(commandLine().execute(arguments));
    }

    /** The whole command line, ready to execute. */
    public static CommandLine commandLine() {
        CommandLine root = new CommandLine(new Muehle());
        // Added here, because the packages of morris must not depend on another game's.
        subcommand(root, "correct").addSubcommand(new MangalaCorrectCommand());
        subcommand(root, "prove").addSubcommand(new MangalaProveCommand());
        subcommand(root, "review-check").addSubcommand(new MangalaReviewCheckCommand());
        return root.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler(Muehle::reportBadArguments)
                .setExecutionExceptionHandler(Muehle::reportBadInput);
    }

    private static CommandLine subcommand(CommandLine parent, String name) {
        return Objects.requireNonNull(parent.getSubcommands().get(name));
    }

    private static int reportBadArguments(ParameterException error, String[] arguments) {
        CommandLine command = error.getCommandLine();
        command.getErr().println(error.getMessage());
        UnmatchedArgumentException.printSuggestions(error, command.getErr());
        command.getErr().println("See: " + command.getCommandSpec().qualifiedName() + " --help");
        return BAD_INPUT;
    }

    /** Any other exception is a fault of ours, and keeps its stack trace. */
    private static int reportBadInput(Exception thrown, CommandLine command, ParseResult parsed) throws Exception {
        Throwable cause = thrown instanceof UncheckedIOException unchecked ? unchecked.getCause() : thrown;
        if (!(cause instanceof IllegalArgumentException || cause instanceof IOException)) {
            throw thrown;
        }
        command.getErr().println(describe(cause));
        return BAD_INPUT;
    }

    private static String describe(Throwable cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file: " + cause.getMessage();
        }
        return (cause instanceof AccessDeniedException ? "no permission for " : "") + cause.getMessage();
    }
}
