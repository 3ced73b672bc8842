package muehle.browser.study;

import java.util.Arrays;
import muehle.app.App;
import muehle.app.study.Study;
import muehle.browser.dom.El;
import muehle.browser.dom.Files;
import muehle.browser.dom.Ui;
import muehle.browser.shell.Navigation;
import muehle.browser.shell.PlayExtras;
import muehle.browser.shell.Shell;
import muehle.engine.record.RecordReader;

/** Adds hints, review, the analysis board and past games to the page, and leads from one to the other. */
public final class StudyScreens {
    private static final String LENS = "M3 10.5a7.5 7.5 0 1 0 15 0 7.5 7.5 0 1 0-15 0M16 16l5 5";
    private static final String CLOCK = "M2 12a10 10 0 1 0 20 0 10 10 0 1 0-20 0M12 6.5V12l3.5 2.5";
    private static final String TRAY = "M12 3v12m-5-5 5 5 5-5M4 16v4h16v-4";

    final Shell shell;
    final Ui ui;
    final Study study;
    private final AnalysisScreen analysis;
    private final ImportDialog importDialog;

    private StudyScreens(Shell shell) {
        this.shell = shell;
        ui = shell.ui();
        App app = shell.app();
        study = new Study(app.store(), app.play(), app.fullEngine(), app.scheduler(), shell.notices()::show);
        analysis = new AnalysisScreen(this);
        importDialog = new ImportDialog(this);
    }

    public static void install(Shell shell) {
        new StudyScreens(shell).addEntrances();
    }

    private void addEntrances() {
        Navigation navigation = shell.navigation();
        navigation.wideTab("analysis", LENS, this::showAnalysis);
        navigation.menuItem("games", CLOCK, () -> shell.show("games", new GamesScreen(this)));
        navigation.menuItem("import", TRAY, importDialog::open);
        PlayExtras play = shell.playExtras();
        play.onHint(study.hints()::ask);
        play.addEnding(() -> button("review.title", "review", () -> {
            study.openPresent();
            showReview();
        }));
        play.addTool(() -> button("analysis.open", "analyse", this::analysePresent));
        play.addTool(() -> button("share.open", "share", () -> ShareDialog.open(this, study.present(), null)));
        shell.onLink("view", link -> {
            link.choice("view", Arrays.asList("analysis"));
            analysePresent();
        });
        Files.onDrop(El.root(), RecordReader.MOST_BYTES, file -> {
            if (!shell.app().links().isEmbedded()) {
                importDialog.read(file);
            }
        });
    }

    void showAnalysis() {
        shell.show("analysis", analysis);
    }

    /** Shows the analysis board, and has its game reviewed unless it has been. */
    void showReview() {
        showAnalysis();
        if (study.analysis().review() == null) {
            study.analysis().startReview();
        }
    }

    void openImport() {
        importDialog.open();
    }

    /** Runs an action that replaces the game being played, once the player agrees, and shows that game. */
    void play(Runnable start) {
        shell.replaceGame(() -> {
            start.run();
            shell.showPlay();
        });
    }

    El button(String key, String name, Runnable action) {
        return ui.button(key, action).attr("data-action", name);
    }

    private void analysePresent() {
        study.openPresent();
        showAnalysis();
    }
}
