package muehle.browser.sowing;

import muehle.browser.dom.El;
import muehle.engine.search.Dice;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * The stones in a pit, a store or the hand. Each keeps its spot while others come and go: {@code --along} and
 * {@code --across} its hollow, from -100 to 100.
 */
final class Heap {
    private static final double GOLDEN_ANGLE = 2.39996;
    private static final int INNER_RING = 4;
    private static final int BOWL_LAYER = 14;
    private static final int SCATTERED_LAYER = 30;

    private final El element = El.of("span", "heap");
    private final Pattern pattern;
    private final Dice dice;
    private int stones;

    Heap(Pattern pattern, int seed) {
        this.pattern = pattern;
        dice = new Dice(seed);
    }

    El element() {
        return element;
    }

    void fill(int count) {
        HTMLElement node = element.node();
        for (; stones > count; stones--) {
            node.removeChild(node.getLastChild());
        }
        for (; stones < count; stones++) {
            element.add(
                    switch (pattern) {
                        case RINGS -> inRings(stones);
                        case SCATTERED -> scattered(stones);
                        case PAIRS -> inRows(stones, 2, 5);
                        case ROWS -> inRows(stones, 3, 12);
                    });
        }
    }

    private El inRings(int index) {
        int layer = index / BOWL_LAYER;
        int spot = index % BOWL_LAYER;
        double turns = spot < INNER_RING ? spot / 4.0 : (spot - INNER_RING) * 0.3;
        double reach = (spot < INNER_RING ? 46 : 97) / (1 + layer / 5.0);
        return around(2 * Math.PI * turns + 0.5 + layer, reach);
    }

    private El scattered(int index) {
        return around(index * GOLDEN_ANGLE, 100 * Math.sqrt((index % SCATTERED_LAYER + 0.4) / SCATTERED_LAYER));
    }

    /** Side by side, as Toguz players lay them to see what is even. Each further layer lies in the gaps of the last. */
    private El inRows(int index, int abreast, int rows) {
        int layer = index / (abreast * rows);
        int spot = index % (abreast * rows);
        int row = spot / abreast;
        double along = 200.0 * row / (rows - 1) - 100;
        double across = 200.0 * (spot % abreast) / (abreast - 1) - 100;
        return stone(
                along * (1 - 0.1 * layer / (1 + layer / 4.0)) + layer % 2 * 40.0 / rows, across / (1 + layer * 0.3));
    }

    private El around(double angle, double reach) {
        return stone(reach * Math.cos(angle), reach * Math.sin(angle));
    }

    private El stone(double along, double across) {
        return El.of("i")
                .style("--along", "" + ((int) along + dice.below(5) - 2))
                .style("--across", "" + ((int) across + dice.below(9) - 4));
    }

    /** How the stones lie. */
    enum Pattern {
        RINGS,
        SCATTERED,
        PAIRS,
        ROWS
    }
}
