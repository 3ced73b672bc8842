package muehle.engine.sowing.play;

import muehle.engine.search.Level;
import muehle.engine.sowing.Mangala;
import muehle.engine.sowing.SowingGame;
import muehle.engine.sowing.search.PitSearch;

/**
 * How a level plays.
 *
 * @param depth how far it looks at most, whatever the limits allow
 * @param openingWhim the score that it may give up for variety while four fifths of the stones are in play
 * @param laterWhim the same afterwards
 * @param careless the share of turns, in percent, that it plays at random
 */
record Manner(int depth, int openingWhim, int laterWhim, int careless) {
    static Manner of(Level level, SowingGame game) {
        boolean mangala = game instanceof Mangala;
        return switch (level) {
            case EASY -> new Manner(1, 300, 300, 60);
            case MEDIUM -> new Manner(2, 200, 150, 0);
            case HARD -> new Manner(mangala ? 6 : 7, 80, 10, 0);
            case MASTER -> new Manner(PitSearch.DEEPEST, 120, 0, 0);
        };
    }
}
