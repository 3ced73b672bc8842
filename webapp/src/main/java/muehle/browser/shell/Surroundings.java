package muehle.browser.shell;

import muehle.app.App;
import muehle.app.Host;
import muehle.app.link.Link;
import muehle.browser.platform.Browser;
import muehle.browser.platform.BrowserJson;
import org.teavm.jso.browser.Window;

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

    private void connectHost() {
        BrowserJson json = new BrowserJson();
        Host host = new Host(app, message -> Browser.postToParent(json.toScript(message.tree())));
        window.addEventListener("message", event -> {
            Link loaded = host.receive(json.read(Browser.dataFromParent(event)));
            if (loaded != null) {
                shell.route(loaded);
            }
        });
    }
}
