package muehle.tools.study;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import muehle.engine.notation.PositionText;
import muehle.engine.notation.TurnText;
import muehle.engine.record.GameRecord;
import muehle.engine.record.Pgn;
import muehle.engine.rules.Game;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code muehle replay}. */
@Command(name = "replay", description = "Read a game record as the page does; print its turns, position and result.")
public final class ReplayCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec = CommandSpec.create();

    @Mixin
    RecordFile file = new RecordFile();

    @Option(names = "--pgn", description = "Print the game as PGN instead.")
    boolean pgn;

    @Override
    public Integer call() throws IOException {
        CommandLine command = spec.commandLine();
        GameRecord record = file.read(command.getErr());
        Game game = record.game();
        PrintWriter out = command.getOut();
        if (pgn) {
            out.print(Pgn.write(record));
        } else {
            out.println(("turns " + TurnText.join(game.turns(), " ")).trim());
            out.println("position " + PositionText.format(game.position()));
            out.println("result " + game.outcome().result());
        }
        out.flush();
        return 0;
    }
}
