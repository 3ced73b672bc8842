package muehle.engine.proof;

import java.util.List;
import java.util.function.Consumer;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;
import muehle.engine.rules.TurnCodes;
import muehle.engine.search.Dice;
import muehle.engine.search.Limits;
import muehle.engine.search.Player;
import muehle.engine.search.Report;

/**
 * Plays only turns of the {@link Repertoire}. Where that leaves a real choice it asks an adviser, whose answer it
 * checks; so neither the adviser nor the limits bear on the proof. Where the guarantee fails, the adviser plays.
 */
public final class Unbeatable implements Player {
    /** Master's scale near a draw: the score of a win that is certain to the network. */
    private static final int WIN_SCORE = 130;

    private final Repertoire repertoire;
    private final Outlook outlook;
    private final Player adviser;
    private final Dice dice;

    public Unbeatable(ProofData data, Player adviser, Dice dice) {
        this.repertoire = new Repertoire(data);
        this.outlook = new Outlook(data.network());
        this.adviser = adviser;
        this.dice = dice;
    }

    /**
     * Whether the guarantee holds for this side: flying is on, the game began on the empty board, and each of that
     * side's turns is one that this player might have made. It needs no memory, so undo and reload keep it.
     */
    public boolean guarantees(Game game, Side side) {
        if (!game.rules().flying() || !game.startPosition().equals(Position.START)) {
            return false;
        }
        Position position = Position.START;
        for (Turn turn : game.turns()) {
            if (position.side() == side && !repertoire.allows(position, turn)) {
                return false;
            }
            position = position.after(turn);
        }
        return true;
    }

    @Override
    public Turn choose(Game game, Limits limits, Consumer<Report> progress) {
        return guarantees(game, game.position().side())
                ? chooseSafely(game, limits, progress)
                : adviser.choose(game, limits, progress);
    }

    /** A turn of the repertoire, in a position that the proof covers. */
    public Turn chooseSafely(Game game, Limits limits, Consumer<Report> progress) {
        Position position = game.position();
        List<Turn> turns = repertoire.policyTurns(position);
        for (Turn safe : game.legalTurns()) {
            if (!turns.contains(safe) && repertoire.isKnownSafe(position, safe)) {
                Turn advice = adviser.choose(game, limits, progress);
                if (repertoire.allows(position, advice)) {
                    return advice;
                }
                return announce(position, turns.isEmpty() ? List.of(safe) : turns, progress);
            }
        }
        return announce(position, turns, progress);
    }

    /** Draws one of the turns by lot, and reports what the network thinks of it. */
    private Turn announce(Position position, List<Turn> turns, Consumer<Report> progress) {
        Turn turn = turns.get(dice.below(turns.size()));
        int unplaced = position.whiteInHand() + position.blackInHand();
        outlook.judge(position.own(), position.other(), unplaced, TurnCodes.encode(turn));
        progress.accept(new Report(1, 1, 0, (int) (WIN_SCORE * outlook.win()), List.of(turn)));
        return turn;
    }
}
