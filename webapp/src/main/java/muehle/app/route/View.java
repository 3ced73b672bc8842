package muehle.app.route;

import java.util.ArrayList;
import java.util.List;
import muehle.app.link.Link;
import muehle.engine.game.Variant;

/** The screens of the page. */
public enum View {
    PLAY("play"),
    TRAIN("train"),
    MORE("more"),
    RECORD("record"),
    SETTINGS("settings"),
    HELP("help"),
    ANALYSIS("analysis"),
    SET_UP("setup"),
    PAST_GAMES("games"),
    STUDIES("studies"),
    OPENINGS("openings"),
    ENDGAMES("endgames"),
    PRACTICE("practice"),
    PUZZLES("puzzles"),
    LESSONS("learn"),
    SET("set"),
    SETS("sets"),
    FRIENDS("friends"),
    TABLE("table"),
    BY_LINK("friend");

    private final String id;

    View(String id) {
        this.id = id;
    }

    /** The screen of an address, or an {@code InputException}. */
    public static View of(Link address) {
        if (address.has("friend") || address.get("opponent").equals("friend")) {
            return BY_LINK;
        }
        if (address.has("lesson") || address.has("puzzle")) {
            return address.has("lesson") ? LESSONS : PUZZLES;
        }
        if (address.has("puzzles") && !address.get("view").equals(SETS.id)) {
            return SET;
        }
        List<String> ids = new ArrayList<>();
        for (View view : values()) {
            ids.add(view.id);
        }
        return values()[Math.max(0, ids.indexOf(address.choice("view", ids)))];
    }

    /** The value of the parameter {@code view}. */
    public String id() {
        return id;
    }

    /** The tab under which this screen lies: {@link #PLAY}, {@link #TRAIN}, {@link #PAST_GAMES} or {@link #MORE}. */
    public View tab() {
        return switch (this) {
            case PLAY, FRIENDS, TABLE, BY_LINK -> PLAY;
            case TRAIN, LESSONS, PUZZLES, SET, SETS, PRACTICE, OPENINGS, ENDGAMES, ANALYSIS, SET_UP -> TRAIN;
            case PAST_GAMES, RECORD, STUDIES -> PAST_GAMES;
            case MORE, SETTINGS, HELP -> MORE;
        };
    }

    /** Whether this screen needs the long texts, which a first game does not load. */
    public boolean hasExplanations() {
        return this == HELP || this == LESSONS || this == SET || this == SETS || this == ENDGAMES || this == OPENINGS;
    }

    /** This screen's address, for one of the games. */
    public Link link(Variant game) {
        return Link.of(game).with("view", id);
    }

    /** Where a newcomer begins. A regional game's lessons take morris for granted, so there it is Help. */
    public static Link howToPlay(Variant game) {
        return (game.textGroup().equals("regional") ? HELP : LESSONS).link(game);
    }
}
