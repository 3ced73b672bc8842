package muehle.engine.games.nine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import muehle.engine.classic.ClassicLevels;
import muehle.engine.game.GameEngine;
import muehle.engine.game.SearchInfo;
import muehle.engine.game.Searcher;
import muehle.engine.game.State;
import muehle.engine.game.Variant;
import muehle.engine.rules.Game;
import muehle.engine.rules.InputException;
import muehle.engine.search.Clock;
import muehle.engine.search.Dice;
import muehle.engine.search.Level;
import muehle.engine.search.Player;
import muehle.engine.search.Report;

/** The computer's levels in Nine Men's Morris. */
public final class NineEngine implements GameEngine {
    private final Clock clock;
    private final Function<Dice, Player> master;
    private final BiFunction<Dice, Runnable, Player> unbeatable;

    /** A function may throw an {@link InputException} that says why it cannot make its player. */
    NineEngine(Clock clock, Function<Dice, Player> master, BiFunction<Dice, Runnable, Player> unbeatable) {
        this.clock = clock;
        this.master = master;
        this.unbeatable = unbeatable;
    }

    /** The classic levels and a given Master, without Unbeatable. */
    public static GameEngine withMaster(Clock clock, Function<Dice, Player> master) {
        return new NineEngine(clock, master, (dice, standsIn) -> {
            throw new InputException("protocol", "this engine lacks that level");
        });
    }

    /** Easy, Medium and Hard, for a bundle that leaves Master out. */
    public static GameEngine classic(Clock clock) {
        return withMaster(clock, dice -> {
            throw new InputException("protocol", "this engine has only the classic levels");
        });
    }

    @Override
    public Variant variant() {
        return NineMensMorris.VARIANT;
    }

    @Override
    public Searcher player(Level level, Dice dice) {
        return searcher(
                switch (level) {
                    case EASY -> ClassicLevels.easy(dice);
                    case MEDIUM -> ClassicLevels.medium(clock, dice);
                    case HARD -> ClassicLevels.hard(clock, dice);
                    case MASTER -> master.apply(dice);
                });
    }

    @Override
    public Searcher unbeatable(Dice dice, Runnable standsIn) {
        return searcher(unbeatable.apply(dice, standsIn));
    }

    @Override
    public Searcher onePlyPlayer(Dice dice) {
        return searcher(ClassicLevels.casual(dice));
    }

    private static Searcher searcher(Player player) {
        return (state, limits, progress) -> player.choose(usual(state), limits, report -> progress.accept(info(report)))
                .toString();
    }

    @Override
    public long perft(State state, int depth) {
        Game game = usual(state);
        return Perft.leaves(game.position(), game.rules(), depth);
    }

    private static Game usual(State state) {
        if (NineMensMorris.hasHouseRule(state.rules())) {
            throw new InputException("protocol", "this engine knows only the usual protection");
        }
        return NineMensMorris.game(state);
    }

    private static SearchInfo info(Report report) {
        List<String> line = new ArrayList<>();
        report.line().forEach(turn -> line.add(turn.toString()));
        return new SearchInfo(report.depth(), report.nodes(), report.millis(), report.score(), line);
    }
}
