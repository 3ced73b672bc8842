package muehle.app;

import java.util.Arrays;
import java.util.function.Consumer;
import muehle.app.board.Narrator;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.app.play.Match;
import muehle.app.play.Play;
import muehle.app.store.Section;
import muehle.app.store.Setting;
import muehle.app.store.Settings;
import muehle.app.store.Store;
import muehle.app.text.Phrase;
import muehle.engine.rules.Game;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Rules;

/**
 * Decides which game the page shows and where it is kept. The player's own is in the store. That of a link or a frame
 * is kept with the tab, so it survives a reload and can never displace the other.
 */
public final class Links {
    private static final String TAB_KEY = "muehle";

    private final Platform platform;
    private final Settings settings;
    private final Play play;
    private final Consumer<Phrase> notices;
    private final Section ownGame;
    private boolean opened;
    private boolean visiting;
    private boolean embedded;
    private boolean ownGameUnderWay;

    Links(Platform platform, Store store, Settings settings, Play play, Consumer<Phrase> notices) {
        this.platform = platform;
        this.settings = settings;
        this.play = play;
        this.notices = notices;
        ownGame = store.section("game", Match::read);
    }

    /** Follows the page's address. A bad link is reported, and leaves a working page. */
    public void open(Link link) {
        try {
            follow(link, true);
        } catch (InputException wrong) {
            refuse(wrong);
            if (!opened) {
                String embed = link.get("embed").equals("1") ? "1" : "";
                follow(new Link().with("embed", embed).with("lang", knownLanguage(link)), true);
            }
        }
        opened = true;
    }

    /** Follows a host page's message. The look stays unless it says otherwise, and so does the game. */
    void load(Link message) {
        try {
            follow(message, false);
        } catch (InputException wrong) {
            refuse(wrong);
        }
    }

    /** Tells the player why a link could not be followed. */
    public void refuse(InputException wrong) {
        notices.accept(Phrase.of("link.bad", Phrase.cause(wrong)));
    }

    /** Whether only the board, the status and the essential buttons are wanted. */
    public boolean isEmbedded() {
        return embedded;
    }

    /** Whether the player has an unfinished game of their own behind the link's. */
    public boolean hidesOwnGame() {
        return visiting && ownGameUnderWay;
    }

    /** Saves a link's game once more, after the tab has lost it. */
    public void keepAgain() {
        if (visiting) {
            keepInTab(play.match().toJson());
        }
    }

    void dataReplaced() {
        if (!visiting) {
            openOwnGame();
        }
    }

    private void follow(Link link, boolean isAddress) {
        // Everything is read before anything changes.
        link.choice(Setting.LANGUAGE.key(), platform.languages());
        link.choice(Setting.THEME);
        link.choice(Setting.OPPONENT);
        link.choice(Setting.SIDE);
        String embed = link.choice("embed", Arrays.asList("0", "1"));
        // Given turns must mean the same to everyone, whatever their settings.
        Game game = link.game(Rules.STANDARD);

        override(Setting.LANGUAGE, link, isAddress);
        override(Setting.THEME, link, isAddress);
        if (isAddress || !embed.isEmpty()) {
            embedded = embed.equals("1");
        }
        boolean onlyLook = !link.describesGame() && (link.has("lang") || link.has("theme") || link.has("embed"));
        if (isAddress && !link.describesGame() && !platform.framed()) {
            if (visiting || !opened) {
                openOwnGame();
            }
        } else if (isAddress || !onlyLook) {
            visit(link, game, isAddress);
        }
        settings.changed();
    }

    /** An address decides everything anew; a host's message only what it names. */
    private void override(Setting setting, Link link, boolean isAddress) {
        if (isAddress || link.has(setting.key())) {
            settings.override(setting, link.get(setting.key()));
        }
    }

    private void openOwnGame() {
        visiting = false;
        for (Setting setting : Setting.ofGame()) {
            settings.override(setting, "");
        }
        Consumer<Json> keeper = json -> ownGame.update(content -> content.putAll(json));
        if (ownGame.read().has("id")) {
            play.resume(ownGame.read(), keeper);
        } else {
            play.open(Game.start(settings.rules()), false, keeper);
        }
    }

    private void visit(Link link, Game described, boolean isAddress) {
        visiting = true;
        ownGameUnderWay = !platform.framed()
                && ownGame.read().has("id")
                && Match.read(ownGame.read()).isUnderWay();
        for (Setting setting : Setting.ofGame()) {
            override(setting, link, isAddress || setting != Setting.OPPONENT);
        }
        if (link.hasSetUp() && !link.has(Setting.SIDE.key())) {
            settings.override(Setting.SIDE, Narrator.key(described.position().side()));
        }
        if (!isAddress || !resumeFromTab()) {
            play.open(link.hasSetUp() ? described : Game.start(settings.rules()), link.hasSetUp(), this::keepInTab);
            keepAgain();
        }
        // The switches show the rules of this game, which after a reload may no longer be the link's.
        Link rules = Link.to(play.match().game());
        for (Setting rule : Arrays.asList(Setting.FLYING, Setting.DRAW)) {
            if (link.hasSetUp() || link.has(rule.key())) {
                settings.override(rule, rules.get(rule.key()));
            }
        }
    }

    private boolean resumeFromTab() {
        try {
            String text = platform.tabStorage().get(TAB_KEY);
            Json saved = text == null ? null : Json.parse(text);
            if (saved != null) {
                play.resume(saved, this::keepInTab);
            }
            return saved != null;
        } catch (InputException damaged) {
            return false;
        }
    }

    private void keepInTab(Json match) {
        platform.tabStorage().put(TAB_KEY, match.toString());
    }

    private String knownLanguage(Link link) {
        return platform.languages().contains(link.get("lang")) ? link.get("lang") : "";
    }
}
