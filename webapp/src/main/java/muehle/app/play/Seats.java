package muehle.app.play;

import muehle.app.board.Narrator;
import muehle.app.board.Scene;
import muehle.app.link.Link;
import muehle.app.store.Setting;
import muehle.app.text.Phrase;
import muehle.engine.rules.Side;

/**
 * The two players of a match: the person at this device, who sits below the board, and the opponent.
 *
 * @param side the colour of that person
 */
public record Seats(Side side, Seat opponent) {
    public static final Seats TWO_PEOPLE = new Seats(Side.WHITE, Seat.PERSON);

    /** The seats that a link names, or an {@code InputException}; two people where it names nobody. */
    public static Seats of(Link link) {
        return new Seats(Narrator.side(link.choice(Setting.SIDE)), Seat.named(link.choice(Setting.OPPONENT)));
    }

    public Seat of(Side colour) {
        return colour == side ? Seat.PERSON : opponent;
    }

    public boolean hasComputer() {
        return opponent.isComputer();
    }

    public Seats against(Seat other) {
        return new Seats(side, other);
    }

    public Link link() {
        return new Link().with("opponent", opponent.id()).with("side", Narrator.key(side));
    }

    /** Writes the players beside the board, unless their colours name them well enough. */
    public Scene seat(Scene scene) {
        return hasComputer()
                ? scene.seats(side, Phrase.of("seat.you"), Phrase.of("seat.computer", opponent.label()))
                : scene;
    }
}
