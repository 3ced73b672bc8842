package muehle.browser.page;

import java.util.function.BiConsumer;
import java.util.function.Function;
import muehle.app.Links;
import muehle.app.link.GameId;
import muehle.app.route.Router;
import muehle.app.route.View;
import muehle.browser.board.KeySheet;
import muehle.browser.dom.Icons;
import muehle.browser.dom.Ui;
import muehle.browser.shell.Navigation;

/** Where the navigation leads. */
final class Menu {
    private Menu() {}

    static Navigation create(Ui ui, Router router, Links links, BiConsumer<String, String> commands) {
        Navigation navigation = new Navigation(ui);
        Function<View, Runnable> to =
                view -> () -> router.go(view.link(links.playAddress().gameId()));
        navigation.tab("play", Icons.BOARD, () -> router.go(links.playAddress()));
        navigation.tab("puzzles", Icons.TARGET, () -> router.go(View.PUZZLES.link(GameId.NINE_MENS_MORRIS)));
        navigation.tab("learn", Icons.BOOK, to.apply(View.LESSONS));
        navigation.tab("record", Icons.CHART, to.apply(View.RECORD));
        navigation.tab("chooser", Icons.TILES, () -> commands.accept("chooser", ""));
        navigation.wideTab("analysis", Icons.LENS, to.apply(View.ANALYSIS));
        navigation.menuItem("games", Icons.CLOCK, to.apply(View.PAST_GAMES));
        navigation.menuItem("import", Icons.TRAY, () -> commands.accept("import", ""));
        navigation.wideTab("settings", Icons.SLIDERS, to.apply(View.SETTINGS));
        navigation.wideTab("help", Icons.HELP, to.apply(View.HELP));
        navigation.menuItem("turn", Icons.AGAIN, () -> commands.accept("turn", ""));
        navigation.menuItem("keys", Icons.KEYS, () -> KeySheet.open(ui));
        navigation.menuItem("embed", Icons.CODE, () -> commands.accept("embed", ""));
        return navigation;
    }
}
