package muehle.tools.games.nine.proof;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import muehle.engine.games.nine.network.Network;
import muehle.engine.games.nine.proof.Book;
import muehle.engine.games.nine.proof.Policy;
import muehle.engine.games.nine.proof.PositionList;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Turn;
import muehle.engine.rules.TurnCodes;

/** Makes a new {@link Book} from an earlier one. Every game that the earlier one allowed stays allowed. */
final class BookBuilder {
    /** No rows: a book without positions. */
    static final Book EMPTY = new Book(new byte[] {0});

    private final Referee referee;
    private final Book earlier;
    private final Policy earlierPolicy;
    private final Set<Position> earlierDraws = new HashSet<>();
    private final Map<Position, Map<Turn, Integer>> entries = new HashMap<>();

    /** The policy's own turns, which are slow to work out. */
    private final Map<Position, Map<Turn, Integer>> unlisted = new HashMap<>();

    BookBuilder(Referee referee, Network network, Book earlier, Position start) {
        this.referee = referee;
        this.earlier = earlier;
        earlierPolicy = new Policy(
                network,
                earlier,
                (own, other, unplaced, turn, kind) -> referee.deservesVeto(own, other, unplaced, turn));
        earlier.positions().forEach((own, other, unplaced) -> {
            Position position = Referee.position(own, other, unplaced);
            entries.put(position, earlierTurns(position));
        });
        findEarlierDraws(Referee.canonical(start));
        referee.drawsAfter(start).forEach(this::findEarlierDraws);
    }

    /** Our turns in a canonical position as things stand, each with its set of strategies. */
    Map<Turn, Integer> turns(Position position) {
        Map<Turn, Integer> listed = entries.get(position);
        return listed != null ? listed : unlisted.computeIfAbsent(position, this::earlierTurns);
    }

    Turn turnOf(Position position, int strategy) {
        return turns(position).entrySet().stream()
                .filter(turn -> (turn.getValue() & 1 << strategy) != 0)
                .findFirst()
                .orElseThrow()
                .getKey();
    }

    /** Sets the turns to play in a canonical position. Strategies that do not come there get the first. */
    void put(Position position, Map<Turn, Integer> strategies) {
        Map<Turn, Integer> entry = new LinkedHashMap<>(strategies);
        int others = strategies.values().stream().reduce(Book.ALL_STRATEGIES, (left, some) -> left & ~some);
        entry.merge(entry.keySet().iterator().next(), others, Integer::sum);
        if (entry.equals(turns(position))) {
            return;
        }
        // Few positions are drawn while placing, so only those are known. Any other may lie in a saved game.
        boolean isNew = referee.isDrawnWhilePlacing(position) && !isEarlierDraw(position);
        if (!isNew) {
            earlierTurns(position).keySet().forEach(turn -> entry.putIfAbsent(turn, 0));
        }
        entries.put(position, entry);
    }

    /** Whether a game under the earlier book could come to this canonical position, drawn and still placing. */
    boolean isEarlierDraw(Position position) {
        return earlierDraws.contains(position);
    }

    boolean lists(Position position) {
        return entries.containsKey(position);
    }

    int size() {
        return entries.size();
    }

    byte[] toBytes() throws IOException {
        Map<Position, Map<Turn, Integer>> sorted =
                new TreeMap<>(Comparator.comparingInt((Position at) -> PositionList.row(at.own(), at.unplaced()))
                        .thenComparingInt(Position::other));
        sorted.putAll(entries);
        PositionListWriter positions = new PositionListWriter();
        // Like numbers stand together, which gzip packs much better.
        ByteArrayOutputStream counts = new ByteArrayOutputStream();
        ByteArrayOutputStream turns = new ByteArrayOutputStream();
        ByteArrayOutputStream strategies = new ByteArrayOutputStream();
        sorted.forEach((position, entry) -> {
            positions.add(position.own(), position.other(), position.unplaced());
            counts.write(entry.size());
            List<Turn> legal = position.turns(Rules.STANDARD);
            for (int i = 0; i < legal.size(); i++) {
                Integer set = entry.get(legal.get(i));
                if (set != null) {
                    turns.write(i);
                    strategies.write(set);
                }
            }
        });
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        positions.write(new DataOutputStream(bytes));
        counts.writeTo(bytes);
        turns.writeTo(bytes);
        strategies.writeTo(bytes);
        return bytes.toByteArray();
    }

    private void findEarlierDraws(Position position) {
        if (position.isPlacing() && earlierDraws.add(position)) {
            for (Turn turn : turns(position).keySet()) {
                referee.drawsAfter(position.after(turn)).forEach(this::findEarlierDraws);
            }
        }
    }

    private Map<Turn, Integer> earlierTurns(Position position) {
        int unplaced = position.unplaced();
        int[] codes = new int[Book.MOST_TURNS];
        int count = earlierPolicy.turns(position.own(), position.other(), unplaced, codes);
        Map<Turn, Integer> turns = new LinkedHashMap<>();
        for (int i = 0; i < count; i++) {
            turns.put(TurnCodes.decode(codes[i]), earlier.strategies(position.own(), position.other(), unplaced, i));
        }
        return count == 1 ? Map.copyOf(turns) : turns;
    }
}
