package muehle.app;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import muehle.app.board.Narrator;
import muehle.app.board.Presenter;
import muehle.app.board.Presenters;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.app.play.Match;
import muehle.app.play.Matches;
import muehle.app.play.Mode;
import muehle.app.play.NewMatches;
import muehle.app.play.Play;
import muehle.app.play.Seats;
import muehle.app.play.TableTerms;
import muehle.app.route.Router;
import muehle.app.route.View;
import muehle.app.settings.Setting;
import muehle.app.settings.Settings;
import muehle.app.text.Phrase;
import muehle.engine.game.Result;
import muehle.engine.game.RuleSet;
import muehle.engine.game.State;
import muehle.engine.game.Variant;
import muehle.engine.rules.InputException;
import org.jspecify.annotations.Nullable;

/**
 * Opens what the address asks for: the language and theme, and a match. The repository owns every match. A plain
 * address opens a game's current one, and the history entry of a link or a frame remembers the id of its own.
 */
public final class Links {
    private static final String VISIT = "visit";
    private static final String MATCH = "match";
    private static final String FRIEND = "friend";

    private final Platform platform;
    private final Router router;
    private final Presenters games;
    private final Matches matches;
    private final NewMatches newMatches;
    private final Settings settings;
    private final Play play;
    private final Consumer<Phrase> notices;

    /** The look and the match of the address as last followed; null before the first. */
    private @Nullable Link look;

    private @Nullable Link played;

    /** Whether the next match begins anew even if the history remembers one of the same address. */
    private boolean afresh;

    /** The match that {@link #goTo} is on its way to. */
    private @Nullable Match requested;

    Links(Platform platform, Router router, NewMatches newMatches, Play play, Consumer<Phrase> notices) {
        this.platform = platform;
        this.router = router;

        this.newMatches = newMatches;
        matches = newMatches.matches();
        games = newMatches.games();
        settings = newMatches.settings();
        this.play = play;
        this.notices = notices;
        settings.onChange(this::keepChoices);
        play.onSave(this::keepMatch);
    }

    /** Takes on the address's language and theme, or throws an {@link InputException} and changes nothing. */
    public void followLook() {
        Link address = router.address();
        check(address);
        Link wanted = address.only(Link.LOOK);
        if (look == null || !isSame(look, wanted)) {
            look = wanted;
            // What the player has chosen since outranks the link, also after a reload.
            boolean known = router.recall(VISIT).text("look").equals(wanted.toString());
            override(List.of("lang", "theme"), known ? keptChoices() : wanted);
            settings.changed();
        }
    }

    /** Opens the address's match unless it is open already, or throws an {@link InputException} and changes nothing. */
    public void follow() {
        followLook();
        Link wanted = matchAddress();
        if (played == null || afresh || !isSame(played, wanted)) {
            open(wanted);
        }
        Link address = router.address();
        if (View.of(address).tab() == View.PLAY && View.of(address) != View.FRIENDS) {
            router.remember(FRIEND, new Json().put("id", View.of(address) == View.BY_LINK ? address.get("id") : ""));
        }
        keepChoices();
        keepMatch();
    }

    /** The address of the game being played. Other screens leave it as it is, and the history remembers it. */
    public Link playAddress() {
        Match byLink = matches.find(router.recall(FRIEND).text("id"));
        return byLink != null ? addressOf(byLink) : matchAddress();
    }

    /** The rules of the game being played if it is this one and goes on, or else those of its next game. */
    public RuleSet rulesInForce(Variant game) {
        Match match =
                Objects.requireNonNullElse(matches.find(router.recall(FRIEND).text("id")), play.match());
        return match.game().variant().equals(game) && !match.isOver()
                ? match.game().rules()
                : settings.rules(game);
    }

    /** Tells the player why an address could not be followed, and goes back to the last one that worked. */
    public void retreat(InputException wrong) {
        refuse(wrong);
        retreat();
    }

    /** Goes back to the last address that worked. */
    public void retreat() {
        Link failed = router.address();
        Link blank = new Link()
                .with("embed", failed.get("embed").equals("1") ? "1" : "")
                .with("lang", platform.languages().contains(failed.get("lang")) ? failed.get("lang") : "");
        for (Presenter here : games.all()) {
            if (here.variant().id().equals(failed.get("game"))) {
                blank.with("game", failed.get("game"));
            }
        }
        router.retreat(blank);
    }

    /** Tells the player why a link could not be followed. */
    public void refuse(InputException wrong) {
        notices.accept(Phrase.of("link.bad", Phrase.cause(wrong)));
    }

    /** A visit that names no screen goes on with the game that was last picked in the chooser. */
    public void returnToChosenGame() {
        if (!platform.framed()
                && router.address().isEmpty()
                && !router.recall(VISIT).has("play")) {
            for (Variant game : games.variants()) {
                if (game.id().equals(settings.get(Setting.GAME))) {
                    router.redirect(Link.of(game));
                }
            }
        }
    }

    /** Whether a host's message names the look and nothing else. */
    public static boolean isAboutLook(Link message) {
        return !message.isEmpty()
                && message.only(Link.MATCH).isEmpty()
                && message.only(List.of("view", "puzzle", "puzzles", "lesson")).isEmpty();
    }

    /** Follows a host page's message, or throws. The look and the opponent stay unless it names them. */
    void load(Link message) {
        check(message);
        Link next = router.address();
        if (!isAboutLook(message)) {
            message.result(games.game(message));
            next = next.only(Link.LOOK).with(choices().only(List.of("opponent", "strength")));
            played = null;
            router.remember(VISIT, new Json());
            router.remember(MATCH, new Json());
            router.redirect(next.with(message));
        } else {
            router.amend(message);
        }
    }

    /** Goes on from a game on the analysis board, as if by a link, so that the saved game stays. */
    public void playFrom(State game, Seats seats) {
        Link link = Link.to(Link.canHold(game) ? game : game.withoutHistory()).with(seats.link());
        afresh = true;
        router.go(link);
    }

    /** Goes to the screen on which a running match is played. */
    public void goTo(Match match) {
        if (match.mode() != Mode.CORRESPONDENCE) {
            matches.makeCurrent(match);
            requested = match;
            afresh = true;
        }
        router.go(addressOf(match));
    }

    /** Deletes a match, and returns the action that brings it back. If it is being played, a new one replaces it. */
    public Runnable delete(String id) {
        Match open = play.match();
        if (!open.id().equals(id) || open.isOver()) {
            return matches.delete(id);
        }
        play.timekeeper().pause(true);
        Runnable restore = matches.delete(id);
        router.remember(VISIT, new Json());
        afresh = true;
        open(Link.of(open.game().variant()));
        keepChoices();
        keepMatch();
        return () -> {
            restore.run();
            matches.makeCurrent(open);
            play.catchUp();
        };
    }

    /** Whether only the board, the status and the essential buttons are wanted. */
    public boolean isEmbedded() {
        return look != null && look.get("embed").equals("1");
    }

    /** Whether the match is a link's, with the player's own waiting behind it. */
    public boolean hidesOwnGame() {
        return isVisiting() && !platform.framed();
    }

    void dataReplaced() {
        if (isVisiting()) {
            play.catchUp();
            keepMatch();
        } else if (played != null) {
            open(played);
        }
    }

    private boolean isVisiting() {
        return played != null && (played.describesGame() || played.has("id") || platform.framed());
    }

    void check(Link link) {
        link.choice(Setting.LANGUAGE.key(), platform.languages());
        link.choice(Setting.THEME);
        link.choice("embed", Arrays.asList("0", "1"));
        games.of(link);
        if (View.of(link) != View.BY_LINK) {
            Seats.of(link);
        }
    }

    /** The address of the match in {@link Play}. A game by link has a board of its own, in front of that match. */
    private Link matchAddress() {
        Link address = router.address();
        View view = View.of(address);
        Variant game = games.of(address).variant();
        if (view == View.TABLE) {
            return view.link(game);
        }
        Json visit = router.recall(VISIT);
        if (view != View.PLAY && visit.has("play")) {
            return Link.parse(visit.text("play"));
        }
        Link named = address.only(view == View.BY_LINK ? List.of() : Link.MATCH)
                .with("game", Link.of(game).get("game"));
        if (view == View.PLAY) {
            return named.with("id", platform.framed() ? "" : address.get("id"));
        }
        return played != null && !named.describesGame() ? played : named;
    }

    private static Link addressOf(Match match) {
        Variant game = match.game().variant();
        return switch (match.mode()) {
            case OWN -> Link.of(game);
            case LINKED -> Link.of(game).with("id", match.id());
            case TABLE -> View.TABLE.link(game);
            case CORRESPONDENCE -> View.BY_LINK.link(game).with("id", match.id());
        };
    }

    private void open(Link link) {
        // Given turns must mean the same to everyone, whatever their settings.
        State described = games.game(link);
        Result result = link.result(described);
        Json visit = router.recall(VISIT);
        boolean known = !afresh && (!visit.has("play") || visit.text("play").equals(link.toString()));
        Match remembered = known ? matches.resolve(router.recall(MATCH)) : null;
        Match match = remembered != null ? remembered : requested != null ? requested : withId(link);
        played = link;
        requested = null;
        afresh = false;
        Link terms = match != null && link.has("id") ? match.link() : termsOf(link, described);
        override(Link.TERMS, remembered != null && visit.has("choices") ? keptChoices() : terms);
        play.open(match != null ? match : currentOrNew(link, described, result));
        settings.changed();
    }

    private @Nullable Match withId(Link link) {
        Match match = matches.find(link.get("id"));
        if (link.has("id")
                && (match == null
                        || match.mode() != Mode.LINKED
                        || !link.gameId().equals(match.game().variant().id()))) {
            throw new InputException("link.unknown", "\"{0}={1}\" was not found", "id", link.get("id"));
        }
        return match;
    }

    private Match currentOrNew(Link link, State described, Result result) {
        Variant game = described.variant();
        Mode mode = View.of(link) == View.TABLE ? Mode.TABLE : isVisiting() ? Mode.LINKED : Mode.OWN;
        Match current = matches.current(mode, game);
        if (current != null) {
            return current;
        }
        if (mode == Mode.TABLE) {
            return newMatches.atTable(game, TableTerms.PLAIN);
        }
        State start = link.hasSetUp() ? described : settings.rules(game).start();
        return newMatches.of(mode, start, isVisiting() ? result : Result.ONGOING, link.hasSetUp());
    }

    private static Link termsOf(Link link, State described) {
        return link.hasSetUp()
                ? Link.to(described.upTo(0))
                        .with("side", Narrator.key(described.toMove()))
                        .with(link)
                : link;
    }

    private void override(List<String> names, Link values) {
        names.forEach(name -> settings.override(name, values.get(name)));
    }

    private Link choices() {
        Link choices = new Link();
        settings.overrides().forEach(choices::with);
        return choices;
    }

    private Link keptChoices() {
        return Link.parse(router.recall(VISIT).text("choices"));
    }

    private void keepChoices() {
        if (isHere() && look != null && played != null) {
            router.remember(
                    VISIT,
                    new Json()
                            .put("look", look.toString())
                            .put("play", played.toString())
                            .put("choices", choices().toString()));
        }
    }

    private void keepMatch() {
        if (isHere()) {
            router.remember(MATCH, isVisiting() ? matches.reference(play.match()) : new Json());
        }
    }

    /** False while the tab is at an entry of another match, which is still being loaded. */
    private boolean isHere() {
        try {
            return played != null && isSame(played, matchAddress());
        } catch (InputException notFollowed) {
            return false;
        }
    }

    private static boolean isSame(Link one, Link other) {
        return one.toString().equals(other.toString());
    }
}
