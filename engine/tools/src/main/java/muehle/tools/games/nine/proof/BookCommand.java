package muehle.tools.games.nine.proof;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Predicate;
import muehle.engine.games.nine.network.Network;
import muehle.engine.games.nine.proof.Book;
import muehle.engine.rules.Position;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;
import muehle.tools.support.Arguments;
import muehle.tools.support.DataFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ./muehle book}: studies the main lines, adds variety, and leaves the new book for {@code correct}. */
@Command(name = "book", description = "Extends Unbeatable's book of prepared turns. Run correct afterwards.")
public final class BookCommand implements Callable<Integer> {
    private static final int OPPONENT_DEPTH = 8;

    @Mixin
    ProofOptions options = new ProofOptions();

    @Option(
            names = "--study",
            paramLabel = "N",
            description = "How many turns each study expands (default: 60000). With 0, only the variety is improved.")
    int study = 60_000;

    @Override
    public Integer call() throws IOException {
        Arguments.requireRange("--study", study, 0, Integer.MAX_VALUE);
        Referee referee = options.referee();
        Network network = new Network(ProofFile.weights(), 0);
        BookBuilder book = new BookBuilder(referee, network, options.shippedBook(), options.start());
        List<LineEvaluator> evaluators =
                options.forEachThread(() -> new LineEvaluator(referee, network, OPPONENT_DEPTH));
        if (options.start().isPlacing()) {
            addStrategies(book, referee, evaluators);
        }
        addLaterLines(book, referee, evaluators);
        DataFiles.write(options.newBook(), book.toBytes());
        options.out().println("Wrote " + book.size() + " positions to " + options.newBook());
        return 0;
    }

    /** Sets the turns of all drawn positions while placing, for each colour. The main lines are the favourites. */
    private void addStrategies(BookBuilder book, Referee referee, List<LineEvaluator> evaluators) {
        Position start = options.start();
        Map<Position, List<Turn>> lines = mainLines(evaluators, referee::isDrawnWhilePlacing, position -> Map.of());
        Variety.Favourites favourites = new BookFavourites(book, lines, evaluators.get(0));
        for (Set<Position> first : List.of(Set.of(Referee.canonical(start)), referee.drawsAfter(start))) {
            new Variety(favourites).strategies(first).forEach(book::put);
        }
    }

    /** Continues the strategies' main lines in won positions and after placing. */
    private void addLaterLines(BookBuilder book, Referee referee, List<LineEvaluator> evaluators) {
        int few = options.fewStones();
        Predicate<Position> hasManyStones =
                position -> position.stonesLeft(Side.WHITE) > few && position.stonesLeft(Side.BLACK) > few;
        Function<Position, Map<Turn, Integer>> settled = position ->
                book.lists(position) || referee.isDrawnWhilePlacing(position) ? book.turns(position) : Map.of();
        mainLines(evaluators, hasManyStones, settled)
                .forEach((position, turns) -> book.put(position, Map.of(turns.get(0), Book.ALL_STRATEGIES)));
    }

    private Map<Position, List<Turn>> mainLines(
            List<LineEvaluator> evaluators, Predicate<Position> scope, Function<Position, Map<Turn, Integer>> given) {
        MainLines lines = new MainLines(evaluators, options.start(), scope, given);
        lines.study(study);
        return lines.turns();
    }
}
