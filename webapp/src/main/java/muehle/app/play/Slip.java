package muehle.app.play;

import muehle.app.board.Presenter;
import muehle.app.board.Scene;
import muehle.app.board.Tone;
import muehle.app.text.Phrase;
import muehle.engine.game.State;
import muehle.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * What the coach objects to: a turn whose very next reply wins the game or stones, where another turn would have
 * given less away. That much any player can see.
 *
 * @param reply the opponent's turn that shows it
 * @param stones how many that reply takes; {@link #GAME} if it wins
 */
record Slip(String reply, int stones) {
    private static final int GAME = 1000;

    /** The slip in a game's last turn; null if there is none. */
    static @Nullable Slip in(State after, Presenter game) {
        Slip worst = worstReply(after, game);
        if (worst.stones < game.noticeableLoss()) {
            return null;
        }
        State before = after.upTo(after.length() - 1);
        int lost = worst.stones - gain(after, game);
        for (String turn : before.legalTurns()) {
            State other = before.play(turn);
            int instead = worstReply(other, game).stones - gain(other, game);
            // Where every turn loses the game, the stones taken on the way are beside the point.
            if (lost - instead >= game.noticeableLoss() && instead < GAME / 2) {
                return worst;
            }
        }
        return null;
    }

    void show(Scene scene) {
        Phrase words = stones == GAME ? Phrase.of("coach.losesGame", reply) : Phrase.of("coach.loses", stones, reply);
        scene.suggest(reply, Tone.BAD).headline(Phrase.of("coach.wait")).sentence(words, Tone.NEUTRAL);
    }

    private static Slip worstReply(State after, Presenter game) {
        Slip worst = new Slip("", 0);
        if (after.toMove() != after.lastMover()) {
            for (String reply : after.legalTurns()) {
                int stones = gain(after.play(reply), game);
                worst = stones > worst.stones ? new Slip(reply, stones) : worst;
            }
        }
        return worst;
    }

    /** What the last turn brought its player. */
    private static int gain(State after, Presenter game) {
        Side winner = after.result().winner();
        return winner == null ? game.taken(after) : winner == after.lastMover() ? GAME : -GAME;
    }
}
