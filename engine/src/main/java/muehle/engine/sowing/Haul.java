package muehle.engine.sowing;

import muehle.engine.rules.Side;

/** All the stones of one pit, on their way into the store of the {@code taker}. */
public record Haul(Place from, int stones, Side taker) {
    static int total(Iterable<Haul> hauls) {
        int stones = 0;
        for (Haul haul : hauls) {
            stones += haul.stones;
        }
        return stones;
    }
}
