package muehle.browser.page;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import muehle.app.App;
import muehle.app.Links;
import muehle.app.json.Json;
import muehle.app.link.GameId;
import muehle.app.link.Link;
import muehle.app.route.View;
import muehle.app.text.Phrase;
import muehle.browser.load.Bundles;
import muehle.browser.shell.Notices;
import muehle.browser.shell.Screen;
import muehle.browser.shell.Shell;
import muehle.engine.rules.InputException;

/**
 * Brings the page to an address: it loads what the place needs, and shows its screen or hands over to another bundle.
 */
final class PlaceLoader {
    /** The bundle that holds every game. */
    static final String STUDY = View.ANALYSIS.bundle();

    private final App app;
    private final Shell shell;
    private final Language language;
    private final Handover handover;
    private final Notices notices;
    private final Map<String, Screen> screens = new HashMap<>();
    private Runnable arrived = () -> {};
    private int latest;

    PlaceLoader(App app, Shell shell, Language language, Handover handover, Notices notices) {
        this.app = app;
        this.shell = shell;
        this.language = language;
        this.handover = handover;
        this.notices = notices;
    }

    void add(View view, Screen screen) {
        screens.put(view.id(), screen);
    }

    /** Sets what runs each time a screen has been shown. */
    void onArrival(Runnable listener) {
        arrived = listener;
    }

    void arrive() {
        int ticket = ++latest;
        Shell.setLoading(true);
        // Read before the try: in the catch, TeaVM loses an object that the try had not yet checked for null.
        Links links = app.links();
        try {
            links.followLook();
        } catch (InputException wrong) {
            links.retreat(wrong);
            return;
        }
        Link address = app.router().address();
        View view = View.of(address);
        GameId game = address.gameId();
        GameId played = links.playAddress().gameId();
        String bundle = bundleFor(view, game, played);
        Runnable failed = () -> whileLatest(ticket, this::fail);
        Runnable ready = bundle.isEmpty()
                ? () -> show(view, game)
                : () -> handover.to(bundle, () -> ticket == latest, new Json(), failed);
        language.load(topics(view, game), () -> whileLatest(ticket, ready), failed);
    }

    /** A topic may have a part for each family, such as {@code sowing-help}. */
    private static List<String> topics(View view, GameId game) {
        List<String> topics = new ArrayList<>(Arrays.asList("house", game.family(), game.family() + "-engine"));
        if (game.isRelative()) {
            topics.add(1, GameId.NINE_MENS_MORRIS.family());
        }
        for (String topic : view.topics()) {
            topics.add(topic);
            topics.add(game.family() + "-" + topic);
        }
        return topics;
    }

    /** Empty if this bundle will do. */
    private String bundleFor(View view, GameId game, GameId played) {
        if (screens.containsKey(view.id())
                && app.games().has(game)
                && app.games().has(played)) {
            return "";
        }
        if (!view.bundle().isEmpty()) {
            return view.bundle();
        }
        return game.family().equals(played.family()) ? game.family() : STUDY;
    }

    private void show(View view, GameId game) {
        int ticket = latest;
        Links links = app.links();
        Screen screen = Objects.requireNonNull(screens.get(view.id()));
        try {
            links.follow();
            screen.enter();
        } catch (InputException wrong) {
            links.retreat(wrong);
            return;
        }
        if (ticket != latest) {
            // The screen has sent the page on.
            return;
        }
        app.router().confirm();
        Shell.setLoading(false);
        notices.leavePlace();
        shell.show(view, game, screen);
        arrived.run();
    }

    private void fail() {
        Shell.setLoading(false);
        if (shell.isDrawn()) {
            app.router().retreat(new Link());
            notices.show(Phrase.of("page.missing"));
        } else {
            Bundles.giveUp();
        }
    }

    private void whileLatest(int ticket, Runnable action) {
        if (ticket == latest) {
            action.run();
        }
    }
}
