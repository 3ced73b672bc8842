package muehle.browser.shell;

import muehle.app.link.Link;
import muehle.app.route.View;
import muehle.app.text.Texts;
import muehle.browser.board.Announcer;
import muehle.browser.board.Stage;
import muehle.browser.dom.El;
import muehle.browser.dom.Icons;
import muehle.browser.platform.Browser;
import muehle.engine.full.Games;
import muehle.engine.game.Variant;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The frame around the screens: title, navigation and notices. It shows one screen at a time. */
public final class Shell {
    private final Texts texts;
    private final Navigation navigation;
    private final Notices notices;
    private final Announcer announcer;
    private final Stage stage;
    private final El title = El.of("span");
    private final El chooser = El.of("button", "", title, El.icon(Icons.DOWN));
    private final El besideTitle = El.div("beside-title");
    private final El main = El.of("main").attr("tabindex", "-1");
    private Screen screen = () -> El.div("");
    private View tab = View.PLAY;
    private Variant game = Games.of(Link.DEFAULT_GAME);

    /** The language and game that the frame was last drawn for; empty until it is on the page. */
    private String drawnFor = "";

    public Shell(
            Texts texts,
            Navigation navigation,
            Notices notices,
            Announcer announcer,
            Stage stage,
            Runnable chooseGame) {
        this.texts = texts;
        this.navigation = navigation;
        this.notices = notices;
        this.announcer = announcer;
        this.stage = stage;
        chooser.attr("type", "button")
                .attr("data-nav", "chooser")
                .attr("aria-haspopup", "dialog")
                .onClick(chooseGame);
    }

    public boolean isDrawn() {
        return !drawnFor.isEmpty();
    }

    /** Lets a screen take on the present address. Meanwhile the board rests, or it would write its own over it. */
    public void enter(Screen next) {
        stage.unmount();
        next.enter();
    }

    /** Shows a screen, which has entered the present address. */
    public void show(View view, Variant shownGame, Screen next) {
        // An embedded board that was never touched leaves the focus be.
        boolean hadFocus = Browser.hasFocus() && page().contains(El.focused());
        boolean moves = !next.equals(screen) || shownGame != game;
        if (!next.equals(screen)) {
            screen.close();
        }
        screen = next;
        game = shownGame;
        tab = view.tab();
        redraw();
        if (moves) {
            main.node().setScrollTop(0);
        }
        if (hadFocus && (moves || !main.contains(El.focused()))) {
            // A screen reader starts at the new screen.
            main.focusInPlace();
        }
    }

    public void dataChanged() {
        screen.dataChanged();
    }

    /** Builds the screen anew, and the frame too if its language has changed. */
    public void redraw() {
        String focusedId = El.focused().attr("id");
        texts.useGame(game.id(), game.textGroup());
        drawFrame();
        navigation.mark(tab);
        notices.draw();
        stage.unmount();
        El content = screen.build();
        besideTitle.set(screen.besideTitle());
        // The stage stays where it is, so that its buttons keep the focus and its status stays a live region.
        if (!main.contains(content)) {
            main.set(content);
        }
        HTMLElement successor =
                focusedId.isEmpty() ? null : HTMLDocument.current().getElementById(focusedId);
        if (successor != null && Browser.hasFocus()) {
            new El(successor).focusInPlace();
        }
    }

    private void drawFrame() {
        if (!isDrawn()) {
            page().set(
                            El.of("header").add(El.of("h1").add(chooser), besideTitle, navigation.element()),
                            announcer.element(),
                            main,
                            notices.element());
        }
        String wanted = texts.language() + " " + game.id();
        if (!wanted.equals(drawnFor)) {
            drawnFor = wanted;
            String name = texts.get("game." + game.id());
            El root = El.root();
            // The page of one language and game comes with a title of its own.
            if (!wanted.equals(root.attr("lang") + " " + root.attr("data-game"))) {
                root.attr("lang", texts.language()).attr("data-game", game.id());
                HTMLDocument.current().setTitle(game.id().equals(Link.DEFAULT_GAME) ? name : name + " · Mühle");
            }
            title.text(name);
            chooser.attr("title", texts.get("nav.chooser"));
            navigation.draw();
        }
    }

    private static El page() {
        return new El(HTMLDocument.current().getElementById("page"));
    }
}
