package muehle.tools.games.nine.proof;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import muehle.engine.games.nine.proof.Book;
import muehle.engine.rules.Position;
import muehle.engine.rules.Turn;
import org.jspecify.annotations.Nullable;

/**
 * Makes one colour's strategies for the {@link Book}. An opponent who keeps the draw may lead several of them to the
 * same position at the end of placing, by a transposition or by threats. Then the later strategy leaves its {@link
 * Favourites}, as late in the line as it can.
 */
final class Variety {
    /** Lines with less than this chance stay as they are, since the book would not fit into its data otherwise. */
    private static final double RARE = 4e-7;

    /** Below this chance, two strategies may end in the same position, which is then a quarter of the games. */
    private static final double UNCOMMON = 8e-6;

    /** With more stones in hand the favourite stays, since each new turn there multiplies the positions of the walk. */
    private static final int MOST_IN_HAND = 5;

    /** A canonical, drawn position in which we move or the placing ends. */
    private static final class Node {
        final Position position;
        final List<Edge> edges = new ArrayList<>();
        boolean hasAllEdges;

        /** How many of our turns keep the draw, or 0 until they are counted. */
        int draws;

        /** The turn of the strategy under way. */
        @Nullable
        Edge chosen;

        /** How many of the earlier strategies that the present line has left can end here. */
        int arrivals;

        Node(Position position) {
            this.position = position;
        }
    }

    /** A turn of ours, with the set of finished strategies that play it, and of those that have failed with it. */
    private static final class Edge {
        final Turn turn;
        int players;
        int failures;

        @Nullable
        List<Node> next;

        Edge(Turn turn) {
            this.turn = turn;
        }
    }

    private final Referee referee;
    private final Favourites favourites;
    private final Map<Position, Node> nodes = new HashMap<>();
    private final Map<Position, Map<Turn, Integer>> played = new LinkedHashMap<>();
    private int strategy;
    private boolean hasChanged;

    Variety(Referee referee, Favourites favourites) {
        this.referee = referee;
        this.favourites = favourites;
    }

    /** By position and turn, the set of strategies that play it in a game from one of our first positions. */
    Map<Position, Map<Turn, Integer>> strategies(Collection<Position> first) {
        List<Node> roots = first.stream().map(this::node).toList();
        for (strategy = 0; strategy < Book.STRATEGIES; strategy++) {
            nodes.values().forEach(node -> node.chosen = null);
            // Lines share positions, so a turn that one line rejects changes others that were checked before.
            do {
                hasChanged = false;
                roots.forEach(root -> endsElsewhere(root, (1 << strategy) - 1, 1.0 / roots.size()));
            } while (hasChanged);
            roots.forEach(this::keep);
        }
        return played;
    }

    /**
     * Chooses turns so that the lines from here end elsewhere than the earlier strategies, and tells if it could.
     *
     * @param alongside the set of earlier strategies that have played the same turns so far
     * @param chance that an opponent plays this line
     */
    private boolean endsElsewhere(Node node, int alongside, double chance) {
        if (chance < RARE) {
            return true;
        }
        if (!node.position.isPlacing()) {
            return Integer.bitCount(alongside) + node.arrivals < (chance < UNCOMMON ? 2 : 1);
        }
        boolean stays = node.position.inHand(node.position.side()) > MOST_IN_HAND;
        for (Edge edge = choice(node); edge != null; edge = choice(node)) {
            int staying = alongside & edge.players;
            List<Node> replies = next(node, edge);
            double unit = chance / replies.stream().mapToDouble(this::appeal).sum();
            countArrivals(node, alongside - staying, 1);
            boolean succeeds =
                    replies.stream().allMatch(next -> endsElsewhere(next, staying, unit * appeal(next)) || stays);
            countArrivals(node, alongside - staying, -1);
            if (succeeds) {
                return true;
            }
            edge.failures |= 1 << strategy;
            node.chosen = null;
            hasChanged = true;
        }
        return false;
    }

    /** An opponent prefers the replies that leave us few turns. */
    private double appeal(Node node) {
        if (node.draws == 0) {
            node.draws = node.position.isPlacing()
                    ? referee.drawsAfter(node.position).size()
                    : 1;
        }
        return 1.0 / node.draws;
    }

    private void countArrivals(Node node, int strategies, int change) {
        node.arrivals += node.position.isPlacing() ? 0 : change * Integer.bitCount(strategies);
        for (Edge edge : node.edges) {
            if ((edge.players & strategies) != 0) {
                next(node, edge).forEach(next -> countArrivals(next, edge.players & strategies, change));
            }
        }
    }

    /** The favourite, or else a turn that was tried before and so costs the walk least, or else any that draws. */
    private @Nullable Edge choice(Node node) {
        if (node.chosen == null) {
            Edge favourite = favourite(node);
            node.chosen = hasFailed(favourite) ? firstUntried(node) : favourite;
        }
        return node.chosen;
    }

    private Edge favourite(Node node) {
        return edge(node, favourites.first(node.position, strategy));
    }

    private @Nullable Edge firstUntried(Node node) {
        if (!node.hasAllEdges) {
            favourites.all(node.position).forEach(turn -> edge(node, turn));
            node.hasAllEdges = true;
        }
        return node.edges.stream().filter(edge -> !hasFailed(edge)).findFirst().orElse(null);
    }

    private boolean hasFailed(Edge edge) {
        return (edge.failures & 1 << strategy) != 0;
    }

    /** Keeps what the strategy can reach. Where all turns have failed, it plays its favourite after all. */
    private void keep(Node node) {
        if (!node.position.isPlacing()) {
            return;
        }
        Edge edge = Objects.requireNonNullElseGet(choice(node), () -> favourite(node));
        if ((edge.players & 1 << strategy) == 0) {
            edge.players |= 1 << strategy;
            played.computeIfAbsent(node.position, unknown -> new LinkedHashMap<>())
                    .put(edge.turn, edge.players);
            next(node, edge).forEach(this::keep);
        }
    }

    private List<Node> next(Node node, Edge edge) {
        if (edge.next == null) {
            Position after = node.position.after(edge.turn);
            edge.next = after.isPlacing()
                    ? referee.drawsAfter(after).stream().map(this::node).toList()
                    : List.of(node(Referee.canonical(after)));
        }
        return edge.next;
    }

    private static Edge edge(Node node, Turn turn) {
        for (Edge edge : node.edges) {
            if (edge.turn.equals(turn)) {
                return edge;
            }
        }
        node.edges.add(new Edge(turn));
        return node.edges.get(node.edges.size() - 1);
    }

    private Node node(Position position) {
        return nodes.computeIfAbsent(position, Node::new);
    }
}
