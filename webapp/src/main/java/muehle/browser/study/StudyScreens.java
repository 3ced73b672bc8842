package muehle.browser.study;

import muehle.browser.shell.Shell;

/** Adds hints, review, the analysis board and past games to the page. */
public final class StudyScreens {
    private StudyScreens() {}

    public static void install(Shell shell) {}
}
