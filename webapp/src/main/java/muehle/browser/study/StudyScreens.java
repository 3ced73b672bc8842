package muehle.browser.study;

import muehle.app.App;
import muehle.app.route.View;
import muehle.app.study.Study;
import muehle.browser.dom.Ui;
import muehle.browser.page.Page;

/** Adds the analysis board, past games, import and sharing to the page. */
public final class StudyScreens {
    private StudyScreens() {}

    public static Study install(Page page) {
        App app = page.app();
        Ui ui = page.ui();
        Study study = new Study(app, page.notices()::showHere);
        ImportDialog importDialog = new ImportDialog(ui, study.importer());
        ShareDialog shareDialog = new ShareDialog(ui, app.games());
        Runnable openImport = () -> page.run("import", "");
        page.add(
                View.ANALYSIS,
                new AnalysisScreen(
                        ui,
                        page.stage(),
                        page.announcer(),
                        study,
                        app.router(),
                        app.settings(),
                        shareDialog,
                        openImport,
                        page.lifetime()));
        page.add(
                View.PAST_GAMES,
                new GamesScreen(ui, page.announcer(), app.store(), app.pastGames(), study, openImport, page::redraw));
        // A record may be of any game, and so may the cause of its refusal.
        page.addCommand("import", "study records morris sowing-engine", importDialog::open);
        page.addCommand(
                "share",
                "study",
                none -> shareDialog.open(study.present(), study.present().game()));
        page.takeAllMessages();
        return study;
    }
}
