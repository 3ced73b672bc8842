package muehle.app.route;

import java.util.ArrayList;
import java.util.List;
import muehle.app.link.GameId;
import muehle.app.link.Link;
import muehle.engine.notation.Words;

/** The screens, each with the bundle that holds its code and the topics of its texts and styles. */
public enum View {
    PLAY("play", "", ""),
    RECORD("record", "study", "record practice levels"),
    SETTINGS("settings", "study", "settings"),
    HELP("help", "learn", "help learn levels"),
    ANALYSIS("analysis", "study", "study hints"),
    SET_UP("setup", "study", "study"),
    PAST_GAMES("games", "study", "study"),
    STUDIES("studies", "study", "study"),
    OPENINGS("openings", "study", "study"),
    PRACTICE("practice", "study", "study practice"),
    PUZZLES("puzzles", "learn", "learn"),
    LESSONS("learn", "learn", "learn"),
    FRIENDS("friends", "friend", "friend"),
    TABLE("table", "friend", "friend"),
    BY_LINK("friend", "friend", "friend");

    private final String id;
    private final String bundle;
    private final String topics;

    View(String id, String bundle, String topics) {
        this.id = id;
        this.bundle = bundle;
        this.topics = topics;
    }

    /** The screen of an address, or an {@code InputException}. */
    public static View of(Link address) {
        if (address.has("friend") || address.get("opponent").equals("friend")) {
            return BY_LINK;
        }
        if (address.has("lesson") || address.has("puzzle")) {
            return address.has("lesson") ? LESSONS : PUZZLES;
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

    /** The bundle to load for it; empty for the play screen, which every bundle has. */
    public String bundle() {
        return bundle;
    }

    public List<String> topics() {
        return Words.split(topics);
    }

    /** The screen whose entry in the navigation stands for this one too. */
    public View tab() {
        return this == SET_UP || this == STUDIES || this == OPENINGS
                ? ANALYSIS
                : this == PRACTICE ? RECORD : bundle.equals(FRIENDS.bundle) ? PLAY : this;
    }

    /** This screen's address, for one of the games. */
    public Link link(GameId game) {
        return game.link().with("view", id);
    }
}
