package muehle.engine.games.nine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import muehle.engine.games.nine.proof.Book;
import muehle.engine.games.nine.proof.ProofData;
import muehle.engine.games.nine.proof.Repertoire;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;
import muehle.engine.search.Adviser;
import muehle.engine.search.Dice;
import muehle.engine.search.Limits;
import muehle.engine.search.Player;
import muehle.engine.search.Report;

/**
 * Plays only turns of the {@link Repertoire}. While placing it follows a random one of the book's strategies.
 * Later it asks an adviser, whose answer it checks, so neither the adviser nor the limits bear on the proof. Where the
 * guarantee fails, the adviser plays.
 */
public final class Unbeatable implements Player {
    /** Leaves time within 0.7 s to go through the game so far. */
    private static final Limits USUAL = Limits.ofMillis(550);

    /** Master's scale near a draw: the score of a win that is certain to the network. */
    private static final int WIN_SCORE = 130;

    private final Repertoire repertoire;
    private final Adviser adviser;
    private final Dice dice;

    public Unbeatable(ProofData data, Adviser adviser, Dice dice) {
        this.repertoire = new Repertoire(data);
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
        Limits given = limits.equals(Limits.LEVEL_DEFAULT) ? USUAL : limits;
        return guarantees(game, game.position().side())
                ? chooseSafely(game, given, progress)
                : adviser.choose(game, given, progress);
    }

    /** A turn of the repertoire, in a position that the proof covers. */
    public Turn chooseSafely(Game game, Limits limits, Consumer<Report> progress) {
        Position position = game.position();
        List<Repertoire.Choice> choices = repertoire.choices(position);
        if (position.isPlacing()) {
            return anyOf(turnsOf(choices, anyStrategy(game)), position, progress);
        }
        List<Turn> played = turnsOf(choices, Book.ALL_STRATEGIES);
        List<Turn> allowed = new ArrayList<>();
        for (Turn turn : game.legalTurns()) {
            if (played.contains(turn) || repertoire.isKnownSafe(position, turn)) {
                allowed.add(turn);
            }
        }
        if (allowed.size() > 1) {
            Turn advice = adviser.chooseAmong(List.copyOf(allowed), game, limits, progress);
            if (allowed.contains(advice)) {
                return advice;
            }
        }
        return anyOf(allowed, position, progress);
    }

    /** The bit of a strategy that our turns so far agree with. Drawing it afresh each turn needs no memory. */
    private int anyStrategy(Game game) {
        int agreeing = Book.ALL_STRATEGIES;
        Position position = game.startPosition();
        for (Turn turn : game.turns()) {
            if (position.side() == game.position().side()) {
                agreeing &= strategiesOf(repertoire.choices(position), turn);
            }
            position = position.after(turn);
        }
        while (true) {
            int strategy = 1 << dice.below(Book.STRATEGIES);
            // A saved game may have a turn that no strategy plays any more.
            if ((agreeing & strategy) != 0 || agreeing == 0) {
                return strategy;
            }
        }
    }

    private static int strategiesOf(List<Repertoire.Choice> choices, Turn turn) {
        int strategies = 0;
        for (Repertoire.Choice choice : choices) {
            strategies |= choice.turns().contains(turn) ? choice.strategies() : 0;
        }
        return strategies;
    }

    private static List<Turn> turnsOf(List<Repertoire.Choice> choices, int strategies) {
        List<Turn> turns = new ArrayList<>();
        for (Repertoire.Choice choice : choices) {
            if ((choice.strategies() & strategies) != 0) {
                turns.addAll(choice.turns());
            }
        }
        return turns;
    }

    /** Picks a turn at random, and reports what the network thinks of it. */
    private Turn anyOf(List<Turn> turns, Position position, Consumer<Report> progress) {
        Turn turn = turns.get(dice.below(turns.size()));
        progress.accept(new Report(1, 1, 0, (int) (WIN_SCORE * repertoire.winChance(position, turn)), List.of(turn)));
        return turn;
    }
}
