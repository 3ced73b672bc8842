package muehle.browser;

import muehle.app.route.View;
import muehle.app.study.Study;
import muehle.browser.morris.OpeningScreen;
import muehle.browser.morris.SetUpScreen;
import muehle.browser.page.Page;
import muehle.browser.study.StudyScreens;

/** The bundle with every game, the analysis board, past games, import and sharing. */
public final class StudyPageMain {
    private StudyPageMain() {}

    public static void main(String[] arguments) {
        Page page = new Page(Families.all());
        page.addSheets(Families::picture);
        Study study = StudyScreens.install(page);
        page.add(
                View.SET_UP,
                new SetUpScreen(
                        page.ui(), page.stage(), page.app().router(), page.app().games(), study::open));
        page.add(View.OPENINGS, new OpeningScreen(page.ui(), page.stage(), page.app(), study::open));
        page.start();
    }
}
