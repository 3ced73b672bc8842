package muehle.browser;

import java.util.Arrays;
import java.util.List;
import muehle.browser.board.Family;
import muehle.browser.morris.MorrisBoard;
import muehle.browser.sowing.SowingBoard;

/** The games of the bundles that hold them all. */
final class Families {
    private Families() {}

    static List<Family> all() {
        return Arrays.asList(MorrisBoard.family(), SowingBoard.family());
    }
}
