package muehle.app.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import muehle.engine.analysis.Chances;
import muehle.engine.game.Distance;
import muehle.engine.game.TurnValue;
import muehle.engine.record.TurnNode;
import muehle.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * What has been proven in a tree, by the review or by any search. It carries along a line in both directions: every
 * turn of a lost position loses, and one winning turn wins the position before it. Chances are White's.
 */
final class Proofs {
    /** More than any distance. */
    private static final int FAR = 1000;

    private final Map<TurnNode, Chances> positions = new HashMap<>();
    private final Map<TurnNode, List<TurnValue>> turns = new HashMap<>();

    /** Passes over an estimate. */
    void learn(TurnNode node, Chances chances) {
        if (chances.proven()) {
            positions.put(node, chances);
            for (TurnNode at = node; at.game().length() > 0 && resultForMover(chances, at.before()) > 0; ) {
                at = at.before();
                positions.put(at, chances);
            }
        }
    }

    /** Takes in a search's values for a node's turns, and gives them back with all that is proven, best first. */
    List<TurnValue> complete(TurnNode node, List<TurnValue> values) {
        Side mover = node.game().toMove();
        Chances here = of(node);
        List<TurnValue> completed = new ArrayList<>();
        for (TurnValue value : values) {
            TurnNode child = node.by(value.turn());
            Chances known = here != null && resultForMover(here, node) < 0 ? here : child == null ? null : of(child);
            Chances own = known == null || value.proven() ? Chances.of(value) : known.seenBy(mover);
            completed.add(new TurnValue(value.line(), own.win(), own.loss(), own.proven(), value.distance()));
        }
        if (!values.isEmpty()) {
            completed.sort((one, other) -> rank(other) - rank(one));
            turns.put(node, completed);
            learn(node, Chances.ofBest(completed).seenBy(mover));
        }
        return completed;
    }

    /** Null unless the position is proven. */
    @Nullable
    Chances of(TurnNode node) {
        Chances known = positions.get(node);
        if (known != null || node.game().length() == 0) {
            return known;
        }
        Chances before = positions.get(node.before());
        if (before != null && resultForMover(before, node.before()) < 0) {
            return before;
        }
        for (TurnValue value : turns.getOrDefault(node.before(), List.of())) {
            if (value.proven() && value.turn().equals(node.game().lastTurn())) {
                return Chances.of(value).seenBy(node.game().lastMover());
            }
        }
        return null;
    }

    private static int resultForMover(Chances white, TurnNode node) {
        return white.seenBy(node.game().toMove()).likeliest();
    }

    /** By result and then by distance, the end before a capture. Among equals, the search's own order stands. */
    private static int rank(TurnValue value) {
        Distance distance = value.distance();
        int nearness = distance == null ? 0 : (distance.toEnd() ? 2 * FAR : FAR) - distance.turns();
        return Chances.of(value).likeliest() * (value.proven() ? 2 + nearness : 1);
    }
}
