package muehle.tools.puzzles;

import static muehle.tools.games.nine.solution.Value.DRAW;
import static muehle.tools.games.nine.solution.Value.LOSS;
import static muehle.tools.games.nine.solution.Value.WIN;

import java.util.List;
import java.util.function.Predicate;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Board;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;
import muehle.engine.rules.Threats;
import muehle.engine.rules.Turn;
import muehle.tools.games.nine.solution.Sector;
import muehle.tools.games.nine.solution.Solution;
import muehle.tools.games.nine.solution.Value;
import org.jspecify.annotations.Nullable;

/** What the lessons of the endgame course say, as shares of turns that the solution can count. */
final class EndgameClaims {
    /** About so many cells of a table are read, at even steps; but all of them for "always" and "never". */
    private static final int SAMPLE = 50_000;

    private static final Predicate<Try> TAKES = tried -> tried.turn.isCapture();

    /** No capture, and it leaves the opponent none. */
    private static final Predicate<Try> SAFE = TAKES.negate().and(tried -> tried.threats(Side.BLACK) == 0);

    private static final Predicate<Try> QUIET = SAFE.and(tried -> tried.threats(Side.WHITE) == 0);
    private static final Predicate<Try> THREAT = SAFE.and(tried -> tried.threats(Side.WHITE) > 0);
    private static final Predicate<Try> SINGLE = SAFE.and(tried -> tried.threats(Side.WHITE) == 1);
    private static final Predicate<Try> DOUBLE = SAFE.and(tried -> tried.threats(Side.WHITE) > 1);
    private static final Predicate<Try> BLOCKS = SAFE.and(tried -> threats(tried.before, Side.BLACK) > 0);
    private static final Predicate<Try> LEAVES_PAIR = TAKES.and(tried -> tried.threats(Side.BLACK) > 0);
    private static final Predicate<Try> CRAMPS =
            SAFE.and(tried -> slides(tried.after, Side.BLACK) < slides(tried.before, Side.BLACK));
    private static final Predicate<Try> MOBILE = SAFE.and(tried -> slides(tried.after, Side.WHITE) >= 6);

    static final List<Claim> ALL = List.of(
            new Claim("3v3-win: a double threat wins", 3, 3, null, DOUBLE, WIN, 100, 100),
            new Claim("3v3-win: a turn without a threat almost always loses", 3, 3, null, QUIET, LOSS, 95, 100),
            new Claim("3v3-hold: few turns keep a draw", 3, 3, DRAW, tried -> true, DRAW, 0, 5),
            new Claim("3v3-hold: so does a block without a threat", 3, 3, DRAW, BLOCKS.and(QUIET), DRAW, 10, 100),
            new Claim("3v3-hold: else no quiet turn", 3, 3, DRAW, QUIET.and(BLOCKS.negate()), DRAW, 0, 5),
            new Claim("4v3-win: four win only by a mill at once", 4, 3, null, TAKES.negate(), WIN, 0, 0),
            new Claim("4v3-win: most captures give the win away", 3, 4, WIN, TAKES, WIN, 0, 40),
            new Claim("4v3-win: leaving a pair loses", 3, 4, null, LEAVES_PAIR, LOSS, 100, 100),
            new Claim("4v3-hold: three are safe if they block", 3, 4, DRAW, SAFE, DRAW, 99, 100),
            new Claim("4v3-hold: their own mill mostly loses", 3, 4, DRAW, TAKES, LOSS, 80, 100),
            new Claim("4v3-hold: four mostly hold by a block", 4, 3, DRAW, BLOCKS, DRAW, 90, 100),
            new Claim("4v3-hold: or by a threat", 4, 3, DRAW, THREAT, DRAW, 95, 100),
            new Claim("7v3-win: five need a double threat", 5, 3, WIN, SINGLE, WIN, 0, 5),
            new Claim("7v3-win: six need one too", 6, 3, WIN, SINGLE, WIN, 0, 5),
            new Claim("7v3-win: with seven a threat almost always wins", 7, 3, WIN, THREAT, WIN, 95, 100),
            new Claim("7v3-win: and a quiet turn mostly not", 7, 3, WIN, QUIET, WIN, 0, 35),
            new Claim("7v3-hold: against five, blocking is mostly enough", 3, 5, DRAW, SAFE, DRAW, 90, 100),
            new Claim("7v3-hold: against six too", 3, 6, DRAW, SAFE, DRAW, 90, 100),
            new Claim("7v3-hold: against seven, a quiet turn almost always loses", 3, 7, DRAW, QUIET, LOSS, 95, 100),
            new Claim("7v3-hold: and a threat mostly holds", 3, 7, DRAW, THREAT, DRAW, 60, 100),
            new Claim("7v4-win: with six, a capture almost always lets it go", 6, 4, WIN, TAKES, WIN, 0, 5),
            new Claim("7v4-win: taking room away wins more often", 6, 4, WIN, CRAMPS, WIN, 40, 100),
            new Claim("7v4-win: than other turns", 6, 4, WIN, SAFE.and(CRAMPS.negate()), WIN, 0, 25),
            new Claim("7v4-win: with seven, a capture should leave no pair", 7, 4, WIN, LEAVES_PAIR, WIN, 0, 15),
            new Claim("7v4-hold: against six, room holds more often", 4, 6, DRAW, MOBILE, DRAW, 90, 100),
            new Claim("7v4-hold: than other turns", 4, 6, DRAW, SAFE.and(MOBILE.negate()), DRAW, 0, 80),
            new Claim("7v4-hold: against seven, a threat mostly holds", 4, 7, DRAW, THREAT, DRAW, 75, 100),
            new Claim("7v4-hold: and a quiet turn mostly loses", 4, 7, DRAW, QUIET, LOSS, 70, 100));

    private EndgameClaims() {}

    /** A turn of White. */
    record Try(Position before, Turn turn, Position after) {
        int threats(Side side) {
            return EndgameClaims.threats(after, side);
        }
    }

    /**
     * Of some turns with {@code own} stones against {@code other}, from {@code least} to {@code most} percent have a
     * certain value.
     *
     * @param from the value of the positions that count, or null for all
     */
    record Claim(
            String words,
            int own,
            int other,
            @Nullable Value from,
            Predicate<Try> turns,
            Value value,
            int least,
            int most) {
        /** It is not a number if no turn fits, and then the claim does not hold. */
        double percent(Solution solution) {
            Sector sector = Sector.moving(own, other);
            int columns = sector.columns();
            int cells = sector.rows() * columns;
            int step = least == most ? 1 : cells / SAMPLE | 1;
            int all = 0;
            int hits = 0;
            for (int cell = 0; cell < cells; cell += step) {
                int[] stones = sector.stonesAt(cell / columns, cell % columns);
                Position position = new Position(stones[0], stones[1], Side.WHITE, 0, 0, 0);
                if (from == null || solution.value(position) == from) {
                    for (Turn turn : position.turns(Rules.STANDARD)) {
                        if (turns.test(new Try(position, turn, position.after(turn)))) {
                            all++;
                            hits += solution.valueOf(position, turn) == value ? 1 : 0;
                        }
                    }
                }
            }
            return 100.0 * hits / all;
        }

        boolean allows(double percent) {
            return percent >= least && percent <= most;
        }
    }

    /** On how many points a side could close a mill with its next turn. */
    static int threats(Position position, Side side) {
        return Bits.count(Threats.of(position.stones(side), position.empty(), position.flies(side, Rules.STANDARD)));
    }

    private static int slides(Position position, Side side) {
        return Board.slides(position.stones(side), position.empty());
    }
}
