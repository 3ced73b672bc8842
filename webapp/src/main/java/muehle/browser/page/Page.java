package muehle.browser.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import muehle.app.App;
import muehle.app.Host;
import muehle.app.Platform;
import muehle.app.board.Presenter;
import muehle.app.board.Presenters;
import muehle.app.port.Resources;
import muehle.app.route.View;
import muehle.app.settings.Setting;
import muehle.app.text.Texts;
import muehle.app.train.Progress;
import muehle.browser.board.Announcer;
import muehle.browser.board.BoardView;
import muehle.browser.board.Stage;
import muehle.browser.dom.DoubleTaps;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.browser.load.Offline;
import muehle.browser.load.ScriptResources;
import muehle.browser.load.WorkerEngines;
import muehle.browser.platform.Browser;
import muehle.browser.platform.BrowserHistory;
import muehle.browser.platform.LocalValues;
import muehle.browser.platform.Timers;
import muehle.browser.settings.DataCard;
import muehle.browser.shell.GameChooser;
import muehle.browser.shell.Navigation;
import muehle.browser.shell.Notices;
import muehle.browser.shell.Screen;
import muehle.browser.shell.Shell;

/** The parts that all screens share. {@code PageMain} adds the screens, and then starts it. */
public final class Page {
    private static final int REPLY_PAUSE_MILLIS = 450;

    private final Resources resources = new ScriptResources();
    private final Texts texts = new Texts(key -> Browser.logError("There is no text for " + key));
    private final Notices notices = new Notices();
    private final Offline offline = new Offline();
    private final Announcer announcer = new Announcer(texts);
    private final App app;
    private final Ui ui;
    private final Stage stage;
    private final Host host;
    private final Shell shell;
    private final Language language;
    private final ScreenSwitcher screens;
    private final OutsideEvents outside;
    private final Progress progress;
    private Runnable cancelUpdate = () -> {};
    private boolean started;

    public Page(List<Presenter> games, Map<String, BoardView.Maker> boards) {
        List<String> languages = new ArrayList<>();
        resources.languages().forEach(offered -> languages.add(offered.code()));
        Platform platform = new Platform(
                new LocalValues(),
                new BrowserHistory(),
                new WorkerEngines(),
                new Timers(),
                languages,
                Browser.randomSeed(),
                Browser.prefersReducedMotion() ? 0 : REPLY_PAUSE_MILLIS,
                Browser.isFramed());
        app = new App(platform, new Presenters(games), notices::show);
        progress = new Progress(app.store());
        ui = new Ui(texts, app.router());
        notices.setUi(ui);
        stage = new Stage(ui, app.settings(), announcer, boards, app.play());
        host = new Host(app.play(), app.links(), message -> Browser.postToParent(message.toString()));
        shell = new Shell(
                texts,
                new Navigation(ui, app),
                notices,
                announcer,
                stage,
                () -> GameChooser.open(ui, app.router(), app.settings()));
        language = new Language(app, texts, notices, resources, languages);
        screens = new ScreenSwitcher(app, shell, language, notices, this::afterScreenShown);
        outside = new OutsideEvents(app, host, resources);
    }

    public App app() {
        return app;
    }

    public Ui ui() {
        return ui;
    }

    public Stage stage() {
        return stage;
    }

    public Notices notices() {
        return notices;
    }

    public Announcer announcer() {
        return announcer;
    }

    public Resources resources() {
        return resources;
    }

    public Offline offline() {
        return offline;
    }

    public Progress progress() {
        return progress;
    }

    public Host host() {
        return host;
    }

    public void add(View view, Screen screen) {
        screens.add(view, screen);
    }

    /** Builds the present screen anew. */
    public void redraw() {
        shell.redraw();
    }

    public void start() {
        app.links().returnToChosenGame();
        app.settings().onChange(this::applySettings);
        app.settings().onChange(this::dataChanged);
        app.play().onChange(this::dataChanged);
        app.router().onNavigation(screens::followAddress);
        outside.listen();
        DoubleTaps.ignore();
        DownloadNotice.install(notices);
        app.store().onSave(this::showWarning);
        showWarning();
        screens.followAddress();
    }

    private void showWarning() {
        notices.warn(app.store().warning(), "data.export", () -> DataCard.export(app.store()));
    }

    /** Waits until the change is whole: it may be a step on the way to another screen. */
    private void dataChanged() {
        cancelUpdate.run();
        cancelUpdate = app.scheduler().after(0, shell::dataChanged);
    }

    private void applySettings() {
        String theme = app.settings().get(Setting.THEME);
        El.root()
                .attr("data-theme", theme.equals("auto") ? "" : theme)
                .attr("data-embed", app.links().isEmbedded() ? "1" : "");
        if (shell.isDrawn() && language.isStale()) {
            language.whenLoaded(shell::redraw);
        }
        stage.refresh();
    }

    private void afterScreenShown() {
        if (!stage.isMounted()) {
            Stage.publish(app.play().scene());
        }
        if (Browser.isFramed()) {
            host.report();
        }
        if (!started) {
            started = true;
            if (Browser.isFramed()) {
                app.play().onChange(host::report);
                stage.onRefresh(host::report);
            }
            offline.enable();
            if (!Browser.isFramed()) {
                app.matches().readAhead();
            }
        }
    }
}
