package muehle.engine.games.nine;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import muehle.engine.game.Analyser;
import muehle.engine.game.Command;
import muehle.engine.game.Explanation;
import muehle.engine.game.GameEngine;
import muehle.engine.game.Remark;
import muehle.engine.game.Searcher;
import muehle.engine.game.State;
import muehle.engine.game.TurnValue;
import muehle.engine.game.Variant;
import muehle.engine.games.morris.regional.RegionalEngine;
import muehle.engine.games.morris.regional.RegionalVariant;
import muehle.engine.games.nine.master.Analyst;
import muehle.engine.games.nine.master.Knowledge;
import muehle.engine.games.nine.master.Master;
import muehle.engine.games.nine.proof.ProofData;
import muehle.engine.rules.Game;
import muehle.engine.rules.Turn;
import muehle.engine.search.Adviser;
import muehle.engine.search.Clock;
import muehle.engine.search.Dice;
import muehle.engine.search.Level;
import muehle.engine.search.Limits;
import muehle.engine.search.Player;
import muehle.engine.search.Report;
import org.jspecify.annotations.Nullable;

/**
 * Every level and the analysis of Nine Men's Morris. Its own searches know only the usual protection of mills, so the
 * search of the regional games takes over under another.
 */
final class FullNineEngine implements GameEngine {
    private final GameEngine usual;
    private final GameEngine general;
    private final Clock clock;
    private final Function<String, byte[]> files;
    private @Nullable Knowledge knowledge;
    private @Nullable ProofData proof;
    private @Nullable Master lastMaster;

    FullNineEngine(Clock clock, Function<String, byte[]> files) {
        this.clock = clock;
        this.files = files;
        usual = new NineEngine(clock, this::master, this::provenPlayer);
        general = new RegionalEngine(RegionalVariant.NINE, clock, state -> null);
    }

    @Override
    public Variant variant() {
        return usual.variant();
    }

    @Override
    public Searcher player(Level level, Dice dice) {
        return either(usual.player(level, dice), general.player(level, dice));
    }

    @Override
    public Searcher unbeatable(Dice dice, Runnable standsIn) {
        return either(usual.unbeatable(dice, standsIn), general.unbeatable(dice, standsIn));
    }

    @Override
    public Searcher onePlyPlayer(Dice dice) {
        return either(usual.onePlyPlayer(dice), general.onePlyPlayer(dice));
    }

    @Override
    public long perft(State state, int depth) {
        return suited(state, usual, general).perft(state, depth);
    }

    @Override
    public Map<String, Command> commands() {
        return Map.of("opening", new OpeningCommand(this::knowledge));
    }

    @Override
    public Analyser analyser() {
        Analyser usualOne = new NineAnalyser(new Analyst(knowledge(), clock));
        Analyser generalOne = general.analyser();
        return new Analyser() {
            @Override
            public List<TurnValue> assess(State state, Limits limits) {
                return suited(state, usualOne, generalOne).assess(state, limits);
            }

            @Override
            public Explanation explain(State state, String turn) {
                return suited(state, usualOne, generalOne).explain(state, turn);
            }

            @Override
            public TurnValue best(State state, List<String> turns, Limits limits) {
                return suited(state, usualOne, generalOne).best(state, turns, limits);
            }

            @Override
            public int gain(State from, State to) {
                return suited(from, usualOne, generalOne).gain(from, to);
            }

            @Override
            public @Nullable Remark remark(State state, String turn, List<TurnValue> values) {
                return suited(state, usualOne, generalOne).remark(state, turn, values);
            }
        };
    }

    private static Searcher either(Searcher usual, Searcher general) {
        return (state, limits, progress) -> suited(state, usual, general).choose(state, limits, progress);
    }

    private static <T> T suited(State state, T usual, T general) {
        return NineMensMorris.hasHouseRule(state.rules()) ? general : usual;
    }

    /** Unbeatable leaves its adviser a free choice only where the guarantee fails. */
    private Player provenPlayer(Dice dice, Runnable standsIn) {
        Master master = master(dice);
        Adviser adviser = new Adviser() {
            @Override
            public Turn chooseAmong(List<Turn> turns, Game game, Limits limits, Consumer<Report> progress) {
                return master.chooseAmong(turns, game, limits, progress);
            }

            @Override
            public Turn choose(Game game, Limits limits, Consumer<Report> progress) {
                standsIn.run();
                return master.choose(game, limits, progress);
            }
        };
        return new Unbeatable(proof(), adviser, dice);
    }

    private Master master(Dice dice) {
        lastMaster = lastMaster == null ? new Master(knowledge(), clock, dice) : lastMaster.with(dice);
        return lastMaster;
    }

    private Knowledge knowledge() {
        if (knowledge == null) {
            knowledge = Knowledge.read(files.apply(NineMensMorris.MASTER_FILE));
        }
        return knowledge;
    }

    private ProofData proof() {
        if (proof == null) {
            proof = ProofData.read(
                    files.apply(NineMensMorris.PROOF_FILE),
                    knowledge().weights(),
                    knowledge().network());
        }
        return proof;
    }
}
