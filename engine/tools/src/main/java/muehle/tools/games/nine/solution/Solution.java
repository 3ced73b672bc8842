package muehle.tools.games.nine.solution;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;

/** The value of any position under one set of rules. Tables are opened when first needed; threads may share it. */
public final class Solution {
    private final Path folder;
    private final Rules rules;
    private final AtomicReferenceArray<Table> tables = new AtomicReferenceArray<>(10_000);

    private Solution(Path folder, Rules rules) {
        this.folder = folder;
        this.rules = rules;
    }

    public static Solution open(Path folder, Rules rules) {
        if (!Files.isDirectory(folder)) {
            throw new TableException("there are no tables in " + folder + ": ./muehle solve makes them");
        }
        return new Solution(folder, rules);
    }

    public Rules rules() {
        return rules;
    }

    public boolean has(Sector sector) {
        return Table.exists(folder, sector, rules);
    }

    /** The value for the side to move. It honours the quiet count, but knows no earlier positions. */
    public Value value(Position position) {
        Side side = position.side();
        Value value = value(position.own(), position.other(), position.inHand(side), position.inHand(side.opponent()));
        if (value == Value.DRAW || position.quiet() == 0 || rules.drawAfter() == TablesOptions.NO_LIMIT) {
            return value;
        }
        int distance = distance(position);
        return distance > 0 && distance > rules.drawAfter() - position.quiet() ? Value.DRAW : value;
    }

    /** The value of a turn for the player who makes it. */
    public Value valueOf(Position position, Turn turn) {
        return value(position.after(turn)).opposite();
    }

    /** The same in a game, where the turn may also draw by repetition. */
    public Value valueOf(Game game, Turn turn) {
        return game.play(turn).outcome().isDraw() ? Value.DRAW : valueOf(game.position(), turn);
    }

    /** The turns that keep the position's value. */
    public List<Turn> keepingTurns(Position position) {
        Value value = value(position);
        return position.turns(rules).stream()
                .filter(turn -> valueOf(position, turn) == value)
                .toList();
    }

    /** The value for the owner of {@code own}, who is to move, with a quiet count of 0. */
    public Value value(int own, int other, int ownHand, int otherHand) {
        if (Integer.bitCount(own) + ownHand < 3) {
            return Value.LOSS;
        }
        if (Integer.bitCount(other) + otherHand < 3) {
            return Value.WIN;
        }
        Table table = table(Integer.bitCount(own), Integer.bitCount(other), ownHand, otherHand);
        return Value.ofCode(table.code(table.cell(own, other)));
    }

    /**
     * The turns of perfect play up to and including the next capture, or up to the blockade. It is 0 in a finished
     * game, in a draw and while placing.
     */
    public int distance(Position position) {
        return position.isPlacing() ? 0 : distance(position.own(), position.other());
    }

    /** The same, in the moving phase, for the owner of {@code own}. */
    public int distance(int own, int other) {
        if (Integer.bitCount(own) < 3 || Integer.bitCount(other) < 3) {
            return 0;
        }
        Table table = table(Integer.bitCount(own), Integer.bitCount(other), 0, 0);
        return table.distance(table.cell(own, other));
    }

    private Table table(int own, int other, int ownHand, int otherHand) {
        int index = 1000 * ownHand + 100 * otherHand + 10 * own + other;
        Table table = tables.get(index);
        if (table == null) {
            table = Table.open(folder, new Sector(own, other, ownHand, otherHand), rules);
            tables.set(index, table);
        }
        return table;
    }
}
