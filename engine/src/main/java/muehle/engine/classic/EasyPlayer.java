package muehle.engine.classic;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Threats;
import muehle.engine.rules.Turn;
import muehle.engine.search.Dice;
import muehle.engine.search.Limits;
import muehle.engine.search.Player;
import muehle.engine.search.Report;
import muehle.engine.search.Score;

/** Closes and blocks mills when it pays attention, which it often does not. */
final class EasyPlayer implements Player {
    private static final int RANDOM_PERCENT = 40;
    private static final int THREAT = 40;

    private final Dice dice;
    private final int randomPercent;

    EasyPlayer(Dice dice, boolean attentive) {
        randomPercent = attentive ? 0 : RANDOM_PERCENT;
        this.dice = dice;
    }

    @Override
    public Turn choose(Game game, Limits limits, Consumer<Report> progress) {
        List<Turn> turns = game.legalTurns();
        List<Turn> candidates = dice.below(100) < randomPercent ? turns : best(game, turns);
        Turn turn = candidates.get(dice.below(candidates.size()));
        progress.accept(new Report(1, turns.size(), 0, score(game.play(turn)), List.of(turn)));
        return turn;
    }

    private static List<Turn> best(Game game, List<Turn> turns) {
        List<Turn> best = new ArrayList<>();
        int bestScore = -Score.MATE;
        for (Turn turn : turns) {
            int score = score(game.play(turn));
            if (score > bestScore) {
                bestScore = score;
                best.clear();
            }
            if (score == bestScore) {
                best.add(turn);
            }
        }
        return best;
    }

    /** For the player who has just moved. */
    private static int score(Game after) {
        if (after.outcome().isOver()) {
            return after.outcome().isDraw() ? 0 : Score.MATE - 1;
        }
        Position next = after.position();
        int lead = next.stonesLeft(next.side().opponent()) - next.stonesLeft(next.side());
        boolean anywhere = next.isPlacing() || next.flies(next.side(), after.rules());
        return Evaluation.STONE * lead - THREAT * Bits.count(Threats.of(next.own(), next.empty(), anywhere));
    }
}
