package muehle.tools.games.nine.proof;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import muehle.engine.games.nine.proof.Book;
import muehle.engine.rules.Position;
import muehle.engine.rules.Turn;
import org.jspecify.annotations.Nullable;

/**
 * Makes one colour's strategies for the {@link Book}. An opponent who keeps the draw may lead several of them to the
 * same position at the end of placing, along one line or by a transposition. If that makes too many, the later
 * strategy leaves its favourite turn, as late in the line as it can.
 */
final class Variety {
    /** So many strategies may end in one position, which is then a quarter of the games. */
    static final int MOST_ALIKE = Book.STRATEGIES / 4;

    /** Lines with less than this chance may transpose, since the book would outgrow its data otherwise. */
    private static final double RARE = 4e-7;

    /** No earlier turn changes for a transposition, since each new turn there multiplies the positions of the walk. */
    private static final int MOST_IN_HAND = 5;

    /** The turns that keep the draw in a canonical position. */
    interface Favourites {
        /** The one that a strategy would like to play. */
        Turn first(Position position, int strategy);

        /** All of ours, the best first. */
        List<Turn> all(Position position);

        /** The canonical positions after the opponent's, the likeliest first. */
        List<Position> replies(Position position);
    }

    /** What speaks against a turn, the least first. */
    private enum Fault {
        NONE,
        TRANSPOSITION,
        SAME_LINE
    }

    /** A canonical, drawn position in which we move or the placing ends. */
    private static final class Node {
        final Position position;
        final List<Edge> edges = new ArrayList<>();
        boolean hasAllEdges;

        /** The turn of the strategy under way. */
        @Nullable
        Edge chosen;

        /** The set of earlier strategies that have left the present line and can come here. */
        int arrivals;

        Node(Position position) {
            this.position = position;
        }
    }

    /** A turn of ours, with the set of finished strategies that play it, and its fault for the one under way. */
    private static final class Edge {
        final Turn turn;
        int players;
        Fault fault = Fault.NONE;

        @Nullable
        List<Node> next;

        Edge(Turn turn) {
            this.turn = turn;
        }
    }

    /** The way to a node: the set of earlier strategies that have played the same turns, and its chance. */
    private record Line(Node node, int alongside, double chance) {}

    private final Favourites favourites;
    private final Map<Position, Node> nodes = new HashMap<>();
    private final Map<Position, Map<Turn, Integer>> played = new LinkedHashMap<>();
    private int strategy;
    private boolean hasChanged;

    Variety(Favourites favourites) {
        this.favourites = favourites;
    }

    /** By position and turn, the set of strategies that play it in a game from one of our first positions. */
    Map<Position, Map<Turn, Integer>> strategies(Collection<Position> first) {
        List<Node> roots = first.stream().map(this::node).toList();
        for (strategy = 0; strategy < Book.STRATEGIES; strategy++) {
            for (Node node : nodes.values()) {
                node.chosen = null;
                node.edges.forEach(edge -> edge.fault = Fault.NONE);
            }
            int earlier = (1 << strategy) - 1;
            // Lines share positions, so a turn that one line rejects changes others that were checked before.
            do {
                hasChanged = false;
                for (Node root : roots) {
                    parts(root, earlier);
                    avoidTranspositions(new Line(root, earlier, 1.0 / roots.size()));
                }
            } while (hasChanged);
            roots.forEach(this::keep);
        }
        return played;
    }

    /** Chooses turns so that no line from here keeps too many of these strategies alongside, and tells if it could. */
    private boolean parts(Node node, int alongside) {
        if (Integer.bitCount(alongside) < MOST_ALIKE) {
            return true;
        }
        return node.position.isPlacing()
                && findTurn(
                        node,
                        Fault.SAME_LINE,
                        edge -> next(node, edge).stream().allMatch(next -> parts(next, alongside & edge.players)));
    }

    /** Where no turn suits all of the opponent's replies, the lines after each reply can still be improved. */
    private void avoidTranspositions(Line line) {
        Node node = line.node;
        boolean mayChange = node.position.inHand(node.position.side()) <= MOST_IN_HAND;
        if (!node.position.isPlacing() || (mayChange && endsElsewhere(line))) {
            return;
        }
        allContinuations(line, choice(node), next -> {
            avoidTranspositions(next);
            return true;
        });
    }

    /** Chooses turns so that no likely line ends where too many earlier strategies can, and tells if it could. */
    private boolean endsElsewhere(Line line) {
        Node node = line.node;
        if (line.chance < RARE) {
            return true;
        }
        return node.position.isPlacing()
                ? findTurn(node, Fault.TRANSPOSITION, edge -> allContinuations(line, edge, this::endsElsewhere))
                : Integer.bitCount(line.alongside | node.arrivals) < MOST_ALIKE;
    }

    /** Gives each chosen turn the fault until one is good, and tells if there was one. */
    private boolean findTurn(Node node, Fault fault, Predicate<Edge> isGood) {
        for (Edge edge = choice(node); !isGood.test(edge); edge = choice(node)) {
            if (edge.fault.compareTo(fault) >= 0) {
                return false;
            }
            edge.fault = fault;
            node.chosen = null;
            hasChanged = true;
        }
        return true;
    }

    /** Tests the line after each reply to a turn. The nth reply counts as n times rarer than the first. */
    private boolean allContinuations(Line line, Edge edge, Predicate<Line> test) {
        List<Node> next = next(line.node, edge);
        double first = line.chance
                / IntStream.rangeClosed(1, next.size())
                        .mapToDouble(n -> 1.0 / n)
                        .sum();
        int staying = line.alongside & edge.players;
        markArrivals(line.node, line.alongside - staying, true);
        boolean all = IntStream.range(0, next.size())
                .allMatch(i -> test.test(new Line(next.get(i), staying, first / (i + 1))));
        markArrivals(line.node, line.alongside - staying, false);
        return all;
    }

    /** Adds strategies to the arrivals of each node that they can reach from here, or removes them again. */
    private void markArrivals(Node node, int strategies, boolean arrive) {
        int changing = strategies & (arrive ? ~node.arrivals : node.arrivals);
        node.arrivals ^= changing;
        for (Edge edge : node.edges) {
            if ((edge.players & changing) != 0) {
                for (Node next : next(node, edge)) {
                    markArrivals(next, edge.players & changing, arrive);
                }
            }
        }
    }

    /** The turn with the least fault: the favourite, or else one that was tried before and so costs the walk least. */
    private Edge choice(Node node) {
        if (node.chosen == null) {
            Edge favourite = edge(node, favourites.first(node.position, strategy));
            Edge least = favourite.fault == Fault.NONE
                    ? favourite
                    : Collections.min(allEdges(node), Comparator.comparing(edge -> edge.fault));
            node.chosen = least.fault == favourite.fault ? favourite : least;
        }
        return node.chosen;
    }

    private List<Edge> allEdges(Node node) {
        if (!node.hasAllEdges) {
            favourites.all(node.position).forEach(turn -> edge(node, turn));
            node.hasAllEdges = true;
        }
        return node.edges;
    }

    /** Keeps what the strategy can reach. */
    private void keep(Node node) {
        if (!node.position.isPlacing()) {
            return;
        }
        Edge edge = choice(node);
        if ((edge.players & 1 << strategy) == 0) {
            edge.players |= 1 << strategy;
            played.computeIfAbsent(node.position, unknown -> new LinkedHashMap<>())
                    .put(edge.turn, edge.players);
            next(node, edge).forEach(this::keep);
        }
    }

    private List<Node> next(Node node, Edge edge) {
        if (edge.next == null) {
            Position after = Referee.canonical(node.position.after(edge.turn));
            edge.next = after.isPlacing()
                    ? favourites.replies(after).stream().map(this::node).toList()
                    : List.of(node(after));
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
