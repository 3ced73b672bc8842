package muehle.browser;

import java.util.Arrays;
import java.util.List;
import muehle.app.morris.RelativePresenter;
import muehle.browser.board.Family;
import muehle.browser.dom.El;
import muehle.browser.morris.MorrisBoard;
import muehle.browser.morris.MorrisPicture;
import muehle.browser.sowing.SowingBoard;
import muehle.browser.sowing.SowingPicture;
import muehle.engine.game.State;
import muehle.engine.sowing.SowingState;

/** The games of the bundles that hold them all. */
final class Families {
    private Families() {}

    static El picture(State game) {
        return game instanceof SowingState ? SowingPicture.paint(game) : MorrisPicture.paint(game);
    }

    static List<Family> all() {
        return Arrays.asList(MorrisBoard.family(RelativePresenter.withNine()), SowingBoard.family());
    }
}
