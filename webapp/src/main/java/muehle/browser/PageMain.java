package muehle.browser;

import muehle.app.App;
import muehle.app.Platform;
import muehle.app.port.Resources;
import muehle.app.text.Texts;
import muehle.browser.board.KeySheet;
import muehle.browser.dom.Icons;
import muehle.browser.dom.Ui;
import muehle.browser.learn.LearnScreens;
import muehle.browser.load.Offline;
import muehle.browser.load.ScriptResources;
import muehle.browser.load.WorkerEngines;
import muehle.browser.platform.Browser;
import muehle.browser.platform.HistoryValues;
import muehle.browser.platform.LocalValues;
import muehle.browser.platform.Timers;
import muehle.browser.screens.EmbedDialog;
import muehle.browser.screens.HelpScreen;
import muehle.browser.screens.PlayScreen;
import muehle.browser.screens.RecordScreen;
import muehle.browser.screens.SettingsScreen;
import muehle.browser.shell.Appearance;
import muehle.browser.shell.Navigation;
import muehle.browser.shell.Notices;
import muehle.browser.shell.Shell;
import muehle.browser.shell.Surroundings;
import muehle.browser.study.StudyScreens;

/** Starts the page. */
public final class PageMain {
    private static final int REPLY_PAUSE_MILLIS = 450;

    private PageMain() {}

    public static void main(String[] arguments) {
        Resources resources = new ScriptResources();
        Ui ui = new Ui(new Texts());
        Notices notices = new Notices(ui);
        Platform platform = new Platform(
                new LocalValues(),
                new HistoryValues(),
                new WorkerEngines(),
                new Timers(),
                Appearance.codes(resources),
                Browser.randomSeed(),
                Browser.prefersStillness() ? 0 : REPLY_PAUSE_MILLIS,
                Browser.isFramed());
        Shell shell = new Shell(new App(platform, notices::show), ui, resources, notices);
        addScreens(shell);

        Surroundings surroundings = new Surroundings(shell);
        surroundings.openAddress();
        new Appearance(shell, () -> {
                    surroundings.connect();
                    Offline.enable();
                })
                .start();
    }

    private static void addScreens(Shell shell) {
        Navigation navigation = shell.navigation();
        shell.setPlayScreen(new PlayScreen(shell));
        navigation.tab("play", Icons.BOARD, shell::showPlay);
        LearnScreens.install(shell);
        navigation.tab("record", Icons.CHART, () -> shell.show("record", new RecordScreen(shell)));
        StudyScreens.install(shell);
        navigation.wideTab("settings", Icons.SLIDERS, () -> shell.show("settings", new SettingsScreen(shell)));
        navigation.wideTab("help", Icons.HELP, () -> shell.show("help", new HelpScreen(shell.ui())));
        navigation.menuItem("keys", Icons.KEYS, () -> KeySheet.open(shell.ui()));
        navigation.menuItem("embed", Icons.CODE, () -> EmbedDialog.open(shell));
    }
}
