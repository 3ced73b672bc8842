package muehle.engine.family.play;

import java.util.List;
import muehle.engine.family.Relative;
import muehle.engine.notation.Words;

/** What each of the {@link Traits} is worth, stage by stage. */
public final class TraitWeights {
    /** A rule of thumb for the side to move; the other side's traits count against it. */
    private static final String PLAIN = "100 7 10 3 8 22 45 140 0 0 0 0 0 0 0 0 0 0 0 0";

    /** Fitted by {@code ./muehle tune} for the board with diagonals, and for that without. */
    private static final String TWELVE =
            "111 16 29 -3 78 55 58 140 12 -3 6 -22 -6 -28 0 7 -43 -2 -2 2 -100 -21 -24 0 -135 77 -2 -140 -11 4 -1 37 -34 17 0 -3 37 1 -41 4 233 13 20 -40 105 65 74 140 19 3 12 12 -5 -13 0 12 -1 4 -15 17 -223 -15 -23 45 -162 59 -16 -140 -16 -5 10 3 -15 12 0 -18 1 8 -9 -8 211 22 30 -24 105 106 53 140 14 9 -19 61 -2 1 27 20 28 3 -10 15 -221 -10 -31 33 -74 -47 -115 -140 -9 -4 19 -67 4 12 -11 -19 -17 46 9 -21 109 -5 23 17 11 176 -82 140 -13 2 -11 121 -46 11 -95 23 0 0 45 10 -120 2 -17 -9 -8 -85 -79 -140 14 -1 12 -43 -44 4 85 -18 0 0 -153 -2 125 -15 15 15 6 30 7 148 21 -13 17 3 -3 -6 16 9 0 63 20 7 -119 11 -16 -5 -6 -35 -60 -123 -20 8 -4 9 -39 6 -16 -8 0 -46 -45 -5";

    private static final String LASKER = "";

    private TraitWeights() {}

    /** Those of Easy, Medium and Hard, from which tuning begins. */
    public static int[] plain() {
        int[] side = numbers(PLAIN);
        int[] weights = new int[Traits.STAGES * Traits.COUNT];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (i / Traits.EACH % 2 == 0 ? 1 : -1) * side[i % Traits.EACH];
        }
        return weights;
    }

    /** Those of Master and the analysis. */
    static int[] tuned(Relative game) {
        if (game.equals(Relative.TWELVE) || game.equals(Relative.MORABARABA)) {
            return TWELVE.isEmpty() ? plain() : numbers(TWELVE);
        }
        return game.equals(Relative.LASKER) && !LASKER.isEmpty() ? numbers(LASKER) : plain();
    }

    private static int[] numbers(String text) {
        List<String> words = Words.split(text);
        int[] numbers = new int[words.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = Integer.parseInt(words.get(i));
        }
        return numbers;
    }
}
