package muehle.app.play;

import muehle.app.store.Setting;
import muehle.app.text.Phrase;
import org.jspecify.annotations.Nullable;

/** Who plays the other colour, in the order of {@link Setting#OPPONENT}. */
public enum Opponent {
    EASY("easy"),
    MEDIUM("medium"),
    HARD("hard"),
    MASTER("master"),
    HUMAN("human");

    private final String key;

    Opponent(String key) {
        this.key = key;
    }

    /** The opponent with a name that {@link Setting#OPPONENT} has vouched for. */
    public static Opponent named(String key) {
        return values()[Setting.OPPONENT.choices().indexOf(key)];
    }

    /** The name in links, storage and the protocol. */
    public String key() {
        return key;
    }

    public Phrase label() {
        return Phrase.of("opponent." + key);
    }

    public boolean isComputer() {
        return this != HUMAN;
    }

    @Nullable
    Opponent stronger() {
        return switch (this) {
            case EASY -> MEDIUM;
            case MEDIUM -> HARD;
            case HARD -> MASTER;
            case MASTER, HUMAN -> null;
        };
    }
}
