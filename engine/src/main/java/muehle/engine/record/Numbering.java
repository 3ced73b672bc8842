package muehle.engine.record;

import java.util.List;
import muehle.engine.record.Token.Kind;
import muehle.engine.rules.Side;

/** Holds the move numbers against the turns. While placing, only they reveal a lost turn: the rest stays legal. */
final class Numbering {
    private Numbering() {}

    /**
     * The index of the first token at which no usual way of numbering fits any more, or the count of tokens.
     *
     * @param anyStart whether the first number is free, as it is after a given position
     */
    static int firstMisfit(List<Token> tokens, Side firstMover, boolean anyStart) {
        int pairsFromWhite = firstMisfit(tokens, 2, firstMover == Side.WHITE ? 0 : 1, anyStart);
        int pairsFromFirstMover = firstMisfit(tokens, 2, 0, anyStart);
        int singleTurns = firstMisfit(tokens, 1, 0, anyStart);
        return Math.max(pairsFromWhite, Math.max(pairsFromFirstMover, singleTurns == tokens.size() ? singleTurns : 0));
    }

    private static int firstMisfit(List<Token> tokens, int turnsPerNumber, int turnsSkipped, boolean anyStart) {
        int turns = turnsSkipped;
        int base = 1;
        int last = -1;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            int expected = base + turns / turnsPerNumber;
            if (token.kind == Kind.MOVE) {
                if (turnsPerNumber == 1 && last != expected) {
                    return i;
                }
                turns++;
            } else if (token.kind == Kind.NUMBER) {
                boolean free = anyStart && last < 0;
                boolean second = turns % turnsPerNumber != 0;
                boolean sideFits = second ? token.dotted || token.value == last || last < 0 : !token.dotted;
                if (!sideFits || (!free && token.value != expected)) {
                    return i;
                }
                base += token.value - expected;
                last = token.value;
            }
        }
        return tokens.size();
    }
}
