package muehle.app.play;

import muehle.app.store.Setting;
import muehle.app.text.Phrase;

/** Who plays the other colour, in the order of {@link Setting#OPPONENT}. */
public enum Opponent {
    EASY,
    MEDIUM,
    HARD,
    MASTER,
    HUMAN;

    /** The opponent with a name that {@link Setting#OPPONENT} has vouched for. */
    public static Opponent named(String key) {
        return values()[Setting.OPPONENT.choices().indexOf(key)];
    }

    /** The name in links, storage and the protocol. */
    public String key() {
        return Setting.OPPONENT.choices().get(ordinal());
    }

    public Phrase label() {
        return Phrase.of("opponent." + key());
    }

    public boolean isComputer() {
        return this != HUMAN;
    }
}
