package muehle.browser.analysis;

import java.util.function.Consumer;
import muehle.app.App;
import muehle.app.analysis.Study;
import muehle.app.route.View;
import muehle.browser.dom.Files;
import muehle.browser.dom.Ui;
import muehle.browser.embed.PositionPainter;
import muehle.browser.page.Page;
import muehle.browser.platform.Browser;
import muehle.engine.game.State;
import muehle.engine.record.ReadAnswer;

/** Adds the analysis board, past games, import and sharing to the page. */
public final class StudyScreens {
    private final Study study;
    private final ImportDialog importDialog;
    private final ShareDialog shareDialog;

    public StudyScreens(Page page, Runnable openEmbed, Consumer<State> addToSet, PositionPainter painter) {
        App app = page.app();
        Ui ui = page.ui();
        study = new Study(app, page.notices()::show, Browser::today);
        importDialog = new ImportDialog(ui, study.importer(), painter);
        shareDialog = new ShareDialog(ui, openEmbed);
        AnalysisMenu tools =
                new AnalysisMenu(ui, app, study, shareDialog, this::openImport, addToSet, page.notices()::brief);
        page.add(View.ANALYSIS, new AnalysisScreen(ui, page.stage(), page.announcer(), study, tools));
        page.add(View.STUDIES, new StudiesScreen(ui, page.announcer(), app.store(), study));
        page.add(View.PRACTICE, new PracticeScreen(ui, page.stage(), app.router(), study.quiz()));
        page.add(View.PAST_GAMES, new GamesScreen(ui, page.announcer(), app, study, this::openImport));
        Files.onDrop(ReadAnswer.MOST_BYTES, (text, size) -> {
            if (!app.links().isEmbedded()) {
                importDialog.openFile(text, size);
            }
        });
    }

    public Study study() {
        return study;
    }

    public void openImport() {
        importDialog.open();
    }

    /** Offers the game being played for sharing. */
    public void openShare() {
        shareDialog.open(study.present(), study.present().game());
    }
}
