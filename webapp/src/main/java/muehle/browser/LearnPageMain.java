package muehle.browser;

import muehle.browser.learn.LearnScreens;
import muehle.browser.page.Page;

/** The bundle with every game, and with lessons and puzzles. */
public final class LearnPageMain {
    private LearnPageMain() {}

    public static void main(String[] arguments) {
        Page page = new Page(Families.all());
        page.addSheets(Families::picture);
        LearnScreens.install(page);
        page.start();
    }
}
