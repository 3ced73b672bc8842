package muehle.browser.page;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import muehle.app.App;
import muehle.app.Links;
import muehle.app.link.Link;
import muehle.app.route.View;
import muehle.browser.shell.Notices;
import muehle.browser.shell.Screen;
import muehle.browser.shell.Shell;
import muehle.engine.full.Games;
import muehle.engine.rules.InputException;

/** Shows the screen that the address names. A wrong address leads back to the screen before it, with a message. */
final class ScreenSwitcher {
    private final App app;
    private final Shell shell;
    private final Language language;
    private final Notices notices;
    private final Runnable onShown;
    private final Map<View, Screen> screens = new HashMap<>();

    /** Counts the changes of address, so that an overtaken one shows nothing. */
    private int navigations;

    ScreenSwitcher(App app, Shell shell, Language language, Notices notices, Runnable onShown) {
        this.app = app;
        this.shell = shell;
        this.language = language;
        this.notices = notices;
        this.onShown = onShown;
    }

    void add(View view, Screen screen) {
        screens.put(view, screen);
    }

    void followAddress() {
        int navigation = ++navigations;
        notices.clear();
        // Read before the try: in the catch, TeaVM loses an object that the try had not yet checked for null.
        Links links = app.links();
        try {
            links.followLook();
        } catch (InputException error) {
            links.retreat(error);
            return;
        }
        language.needExplanations(View.of(app.router().address()).hasExplanations());
        language.whenLoaded(() -> {
            if (navigation == navigations) {
                show();
            }
        });
    }

    private void show() {
        int navigation = navigations;
        Links links = app.links();
        Link address = app.router().address();
        View view = View.of(address);
        Screen screen = Objects.requireNonNull(screens.get(view));
        try {
            links.follow();
            shell.enter(screen);
        } catch (InputException error) {
            links.retreat(error);
            return;
        }
        if (navigation != navigations) {
            // The screen has redirected to another address.
            return;
        }
        app.router().confirm();

        shell.show(view, Games.of(address.gameId()), screen);
        onShown.run();
    }
}
