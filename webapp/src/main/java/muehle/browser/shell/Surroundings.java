package muehle.browser.shell;

import muehle.app.App;
import muehle.app.Host;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.browser.platform.Browser;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.json.JSON;

/** Follows what reaches the page from outside: its address, other tabs, and a host page. */
public final class Surroundings {
    private final Shell shell;
    private final App app;
    private final Window window = Window.current();
    private Link link = new Link();
    private String fragment = "";

    public Surroundings(Shell shell) {
        this.shell = shell;
        this.app = shell.app();
    }

    /** Opens the game of the page's address; its settings decide which catalogue is needed. */
    public void openAddress() {
        fragment = window.getLocation().getHash();
        link = Link.parse(fragment);
        app.links().open(link);
    }

    /** Once the page is drawn: lets features claim the address, and starts to listen. */
    public void connect() {
        shell.route(link);
        window.addEventListener("popstate", event -> followAddress());
        window.addEventListener("hashchange", event -> followAddress());
        window.addEventListener("storage", event -> {
            app.store().refresh();
            app.settings().changed();
        });
        if (Browser.isFramed()) {
            connectHost();
        }
    }

    private void followAddress() {
        if (fragment.equals(window.getLocation().getHash())) {
            // Going to the same address again empties its history entry, where a link's game is kept.
            app.links().keepAgain();
        } else {
            openAddress();
            shell.route(link);
        }
    }

    private static @Nullable Json read(JSObject message) {
        try {
            return Json.parse(JSON.stringify(message));
        } catch (RuntimeException notJson) {
            return null;
        }
    }

    private void connectHost() {
        Host host = new Host(app, message -> Browser.postToParent(JSON.parse(message.toString())));
        window.addEventListener("message", event -> {
            Link loaded = host.receive(read(Browser.dataFromParent(event)));
            if (loaded != null) {
                shell.route(loaded);
            }
        });
    }
}
