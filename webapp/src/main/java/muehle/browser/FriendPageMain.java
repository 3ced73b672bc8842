package muehle.browser;

import muehle.browser.friend.FriendScreens;
import muehle.browser.page.Page;

/** The bundle with every game, and with the two ways to play a friend. */
public final class FriendPageMain {
    private FriendPageMain() {}

    public static void main(String[] arguments) {
        Page page = new Page(Families.all());
        FriendScreens.install(page);
        page.start();
    }
}
