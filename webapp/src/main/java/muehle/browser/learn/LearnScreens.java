package muehle.browser.learn;

import muehle.browser.shell.Shell;

/** Adds lessons and puzzles to the page. */
public final class LearnScreens {
    private LearnScreens() {}

    public static void install(Shell shell) {}
}
