package muehle.engine.games.nine.master;

import muehle.engine.games.nine.network.Forecaster;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Board;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;
import muehle.engine.rules.TurnCodes;
import muehle.engine.search.RepetitionHistory;
import muehle.engine.search.Score;

/** What can be said of a position without searching it. A {@code ply} counts the turns from the root. */
final class StaticScorer {
    private final Knowledge knowledge;
    private final Forecaster forecaster;
    private final Estimator estimator;

    private TableScores tableScores;
    private RepetitionHistory history = new RepetitionHistory(Game.start(Rules.STANDARD));
    private boolean flying;
    private int drawAfter;
    private int rootUnplaced;
    private int rootParity;

    StaticScorer(Knowledge knowledge) {
        this.knowledge = knowledge;
        forecaster = new Forecaster(knowledge.network());
        estimator = new Estimator(forecaster);
        tableScores = new TableScores(knowledge, forecaster, Rules.STANDARD);
    }

    void begin(Game game) {
        Position root = game.position();
        flying = game.rules().flying();
        drawAfter = game.rules().drawAfter();
        rootUnplaced = root.unplaced();
        rootParity = root.side() == Side.WHITE ? 0 : 1;
        history = new RepetitionHistory(game);
        tableScores = new TableScores(knowledge, forecaster, game.rules());
        estimator.begin(game.rules());
    }

    int unplaced(int ply) {
        return Math.max(0, rootUnplaced - ply);
    }

    /** Writes the turns, as {@link TurnCodes#generate} does. */
    int turns(int own, int other, int ply, int[] out, int start) {
        return TurnCodes.generate(own, other, (unplaced(ply) + 1) >> 1, flying, out, start);
    }

    int quietAfter(int turn, int quiet, int ply) {
        return TurnCodes.taken(turn) != 0 || ply < rootUnplaced ? 0 : quiet + 1;
    }

    /**
     * The mover's score in a finished game or a table, or {@link TableScores#UNKNOWN}; a loss outranks a draw. The
     * position also becomes part of the line that later plies may repeat.
     */
    int settle(int own, int other, int quiet, int ply) {
        if (isLost(own, other, ply)) {
            return ply - Score.MATE;
        }
        if (quiet >= drawAfter || history.repeats(own, other, quiet, ply)) {
            return 0;
        }
        int unplaced = unplaced(ply);
        if (!tableScores.mayKnow(own, other, unplaced)) {
            return TableScores.UNKNOWN;
        }
        int score = tableScores.score(own, other, unplaced, quiet);
        // The sooner a won endgame is reached the better, or the winner would put it off for ever.
        return score == TableScores.UNKNOWN || unplaced > 0 ? score : score - Integer.signum(score) * ply;
    }

    boolean isLost(int own, int other, int ply) {
        int unplaced = unplaced(ply);
        int stones = Bits.count(own) + ((unplaced + 1) >> 1);
        boolean anywhere = unplaced > 0 || (flying && stones == 3);
        return stones < 3 || (!anywhere && (Board.neighbours(own) & ~(own | other)) == 0);
    }

    /** The network's score for the mover, who has not lost. */
    int estimate(int own, int other, int quiet, int ply) {
        return estimator.score(own, other, unplaced(ply), ((rootParity + ply) & 1) == 0, quiet);
    }

    /** Whether the rules or a table settle a position one turn from the root. */
    boolean isSettled(Position next) {
        return settle(next.own(), next.other(), next.quiet(), 1) != TableScores.UNKNOWN;
    }

    /** Whether the opening table holds that position, even if under these rules its draw proves nothing. */
    boolean isInOpeningTable(Position next) {
        return unplaced(1) > 0 && tableScores.mayKnow(next.own(), next.other(), unplaced(1));
    }

    /** The network's bare opinion of that position, for the player who has just reached it. */
    int impression(Position next) {
        return -estimate(next.own(), next.other(), next.quiet(), 1);
    }
}
