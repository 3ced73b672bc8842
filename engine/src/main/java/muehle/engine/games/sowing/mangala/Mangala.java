package muehle.engine.games.sowing.mangala;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import muehle.engine.game.GameEngine;
import muehle.engine.game.Ladder;
import muehle.engine.game.State;
import muehle.engine.games.sowing.Capture;
import muehle.engine.games.sowing.ChanceCurve;
import muehle.engine.games.sowing.Hole;
import muehle.engine.games.sowing.LevelSettings;
import muehle.engine.games.sowing.MoveGenerator;
import muehle.engine.games.sowing.Pits;
import muehle.engine.games.sowing.Sowing;
import muehle.engine.games.sowing.SowingState;
import muehle.engine.games.sowing.SowingVariant;
import muehle.engine.games.sowing.ai.SowingEngine;
import muehle.engine.games.sowing.search.PitSearch;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Side;
import muehle.engine.search.Clock;
import muehle.engine.search.Level;

/** The Turkish game of six pits of four stones. */
public final class Mangala extends SowingVariant {
    public static final Mangala VARIANT = new Mangala();

    /** The file of {@code static/data} with Unbeatable's corrections. */
    public static final String PROOF_FILE = "unbeatable-mangala.bin.gz";

    private Mangala() {
        super(6, 4);
    }

    @Override
    public String id() {
        return "mangala";
    }

    @Override
    public String name() {
        return "Mangala";
    }

    @Override
    public int linkNumber() {
        return 1;
    }

    /** As in school tournaments. */
    @Override
    public int sets() {
        return 5;
    }

    @Override
    public Ladder ladder() {
        return new Ladder(
                new int[] {0, 20, 43, 63, 79, 100, 256, 295, 324, 364, 476, 511, 564, 614, 640, 663, 677, 687, 697, 800
                },
                new int[] {
                    217, 287, 352, 405, 461, 530, 620, 725, 835, 927, 1004, 1101, 1205, 1313, 1431, 1541, 1648, 1766,
                    1866, 1945
                });
    }

    @Override
    public GameEngine engine(Clock clock, Function<String, byte[]> files) {
        return new SowingEngine(this, clock, () -> files.apply(DATA_FILE), () -> files.apply(PROOF_FILE));
    }

    @Override
    public List<String> proofFiles() {
        return List.of(PROOF_FILE);
    }

    @Override
    public boolean proofHolds(State game) {
        return game.hasUsualStart();
    }

    /** Five of the six first turns lose, and the next few are as deep. */
    @Override
    public int unforeseeableTurns() {
        return 6;
    }

    @Override
    public MoveGenerator moveGenerator() {
        return new MangalaMoveGenerator(this);
    }

    @Override
    public LevelSettings settings(Level level) {
        return switch (level) {
            case EASY -> new LevelSettings(1, 60, 300, 300, 300, 0);
            case MEDIUM -> new LevelSettings(2, 0, 200, 200, 150, 0);
            case HARD -> new LevelSettings(6, 0, 80, 80, 10, 0);
            case MASTER -> new LevelSettings(PitSearch.DEEPEST, 0, 200, 200, 0, 500);
        };
    }

    @Override
    public ChanceCurve chanceCurve() {
        return new ChanceCurve(10, 1);
    }

    @Override
    public int noticeableLoss() {
        return 4;
    }

    @Override
    public String boardStyle() {
        return "six";
    }

    @Override
    public boolean laysStonesInRows() {
        return false;
    }

    @Override
    public boolean hasTuz() {
        return false;
    }

    @Override
    public boolean writesLastPit() {
        return false;
    }

    @Override
    protected boolean sowsIntoStore() {
        return true;
    }

    @Override
    protected List<Capture> captureOdd(Pits pits, Hole last, Side mover) {
        List<Capture> captures = new ArrayList<>();
        if (last.side() == mover && !last.isStore() && pits.count(last) == 1) {
            Hole opposite = new Hole(mover.opponent(), pitsPerRow() + 1 - last.pit());
            if (pits.count(opposite) > 0) {
                captures.add(pits.take(last, mover));
                captures.add(pits.take(opposite, mover));
            }
        }
        return captures;
    }

    @Override
    protected void checkTuz(Pits pits, Hole hole) {
        throw new InputException("sowing.noTuz", "Mangala has no tuz");
    }

    @Override
    protected String ending(Pits pits, Side toMove) {
        return pits.inRow(Side.WHITE) == 0 || pits.inRow(Side.BLACK) == 0 ? SowingState.COUNT : "";
    }

    @Override
    protected boolean keepsOwnRow() {
        return false;
    }

    @Override
    protected String written(Sowing sowing) {
        return "" + sowing.source().pit();
    }
}
