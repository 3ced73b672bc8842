package muehle.engine.computer;

import java.util.List;

/**
 * What a turn is worth to the player who makes it.
 *
 * @param line the turn itself, then the expected play
 * @param win the chance, in thousandths, that the game is won with perfect play from both sides
 * @param loss the same for a lost game
 * @param proven whether a table or a forced line makes this certain; otherwise it is an estimate
 */
public record TurnValue(List<String> line, int win, int loss, boolean proven) {
    public static final int CERTAIN = 1000;

    public String turn() {
        return line.get(0);
    }
}
