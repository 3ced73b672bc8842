package muehle.app.store;

import java.util.Arrays;
import java.util.List;
import muehle.engine.notation.Words;

/** What a player can choose. Names and values are the same in storage and in links; the first value is the default. */
public enum Setting {
    OPPONENT("opponent", "easy medium hard master human"),
    SIDE("side", "white black"),
    FLYING("flying", "on off"),
    DRAW("draw", "50 100"),
    /** Also takes the code of any catalogue. */
    LANGUAGE("lang", "auto"),
    THEME("theme", "auto light dark"),
    BOARD("board", "wood stone"),
    COORDINATES("coordinates", "on off"),
    SOUND("sound", "on off");

    private final String key;
    private final String choices;

    Setting(String key, String choices) {
        this.key = key;
        this.choices = choices;
    }

    /** The settings that shape a game. */
    public static List<Setting> ofGame() {
        return Arrays.asList(OPPONENT, SIDE, FLYING, DRAW);
    }

    public String key() {
        return key;
    }

    public List<String> choices() {
        return Words.split(choices);
    }
}
