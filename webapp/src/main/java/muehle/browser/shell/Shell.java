package muehle.browser.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import muehle.app.App;
import muehle.app.link.Link;
import muehle.app.port.Resources;
import muehle.app.text.Phrase;
import muehle.browser.board.Announcer;
import muehle.browser.board.Stage;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.browser.platform.Browser;
import muehle.engine.rules.InputException;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Shows one screen at a time, and is all that a feature needs to add its own. */
public final class Shell {
    private final App app;
    private final Ui ui;
    private final Resources resources;
    private final Notices notices;
    private final Announcer announcer;
    private final Stage stage;
    private final Navigation navigation;
    private final PlayExtras playExtras = new PlayExtras();
    private final List<Consumer<Link>> linkHandlers = new ArrayList<>();
    private final El title = El.of("h1");
    private final El main = El.of("main").attr("tabindex", "-1");
    private Screen playScreen = () -> El.div("");
    private Screen screen = playScreen;
    private boolean drawn;

    public Shell(App app, Ui ui, Resources resources, Notices notices) {
        this.app = app;
        this.ui = ui;
        this.resources = resources;
        this.notices = notices;
        announcer = new Announcer(ui.texts());
        stage = new Stage(ui, app.settings(), announcer, app.play());
        navigation = new Navigation(ui);
    }

    public App app() {
        return app;
    }

    public Ui ui() {
        return ui;
    }

    public Resources resources() {
        return resources;
    }

    public Notices notices() {
        return notices;
    }

    public Announcer announcer() {
        return announcer;
    }

    public Stage stage() {
        return stage;
    }

    public Navigation navigation() {
        return navigation;
    }

    public PlayExtras playExtras() {
        return playExtras;
    }

    /** Sets the screen of the game, with which the page opens. */
    public void setPlayScreen(Screen play) {
        playScreen = play;
        showPlay();
    }

    /** Shows a screen, and marks the navigation's entry {@code id} as the current one. */
    public void show(String id, Screen next) {
        screen.close();
        screen = next;
        navigation.mark(id);
        if (drawn) {
            boolean hadFocus = main.contains(El.focused());
            build();
            main.node().setScrollTop(0);
            // A screen reader starts at the new screen. An embedded board that was never touched leaves the focus be.
            if (Browser.hasFocus() && (hadFocus || navigation.element().contains(El.focused()))) {
                main.focusInPlace();
            }
        }
    }

    public void showPlay() {
        show("play", playScreen);
    }

    /** Runs an action that replaces the game, after asking if one is under way. */
    public void replaceGame(Runnable action) {
        if (app.play().match().isUnderWay()) {
            ui.confirm("discard.title", Phrase.of("discard.question"), "discard.yes", action);
        } else {
            action.run();
        }
    }

    /** Hands over every link, and every host's message, that has a parameter. It may throw an InputException. */
    public void onLink(String parameter, Consumer<Link> handler) {
        linkHandlers.add(link -> {
            if (link.has(parameter)) {
                handler.accept(link);
            }
        });
    }

    /** The full address of a link to this page. */
    public String address(Link link) {
        return Browser.address() + "#" + link;
    }

    /** Shows the game, unless a feature claims the link. */
    void route(Link link) {
        if (!screen.equals(playScreen)) {
            showPlay();
        }
        try {
            for (Consumer<Link> handler : linkHandlers) {
                handler.accept(link);
            }
        } catch (InputException wrong) {
            app.links().refuse(wrong);
        }
    }

    /** Builds everything in the present language. */
    void draw() {
        HTMLDocument document = HTMLDocument.current();
        if (!drawn) {
            drawn = true;
            El header = El.of("header").add(title, navigation.element());
            new El(document.getElementById("page")).set(header, announcer.element(), main, notices.element());
        }
        String focusedId = El.focused().attr("id");
        document.setTitle(ui.texts().get("title"));
        title.text(ui.texts().get("title"));
        navigation.draw();
        notices.draw();
        build();
        HTMLElement successor = focusedId.isEmpty() ? null : document.getElementById(focusedId);
        if (successor != null && Browser.hasFocus()) {
            new El(successor).focusInPlace();
        }
    }

    private void build() {
        stage.unmount();
        El content = screen.build();
        // The stage stays where it is, so that its buttons keep the focus and its status stays a live region.
        if (!main.contains(content)) {
            main.set(content);
        }
    }
}
