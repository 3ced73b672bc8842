package muehle.app.study;

import java.util.Arrays;
import muehle.app.board.Presenters;
import muehle.app.json.Json;
import muehle.app.link.GameId;
import muehle.app.link.Link;
import muehle.app.route.Router;
import muehle.app.route.View;
import muehle.engine.notation.Words;
import muehle.engine.rules.InputException;

/** The analysis board as a place: its game, its turn and whether it is reviewed are in the address, the rest in memory. */
public final class AnalysisAddress {
    private final Router router;
    private final Presenters games;
    private final Analysis analysis;

    AnalysisAddress(Router router, Presenters games, Analysis analysis) {
        this.router = router;
        this.games = games;
        this.analysis = analysis;
    }

    /** Goes to the analysis board with a game on it. */
    void go(StudiedGame game, boolean reviewed) {
        router.go(game.link().with("view", View.ANALYSIS.id()).with("review", reviewed ? "1" : ""), game.notes());
    }

    /** Makes the board show the present address, or throws an {@code InputException} and changes nothing. */
    public void follow() {
        Link address = router.address();
        Json notes = router.screenMemory();
        boolean reviewed = !address.choice("review", Arrays.asList("1")).isEmpty();
        if (!address.describesGame()
                && !notes.has("tags")
                && GameId.of(analysis.explorer().game()) == address.gameId()) {
            return;
        }
        StudiedGame game = StudiedGame.read(address, notes, games);
        int turn = address.has("turn")
                ? Words.wholeNumber(address.get("turn"))
                : game.game().length();
        if (turn < 0) {
            throw new InputException("position.count", "\"{0}\" is not a count", address.get("turn"));
        }
        if (!describe(game).equals(describe(analysis.studied()))) {
            analysis.open(game, game.game().length() == 0 || notes.flag("growing"));
        }
        analysis.restore(turn, notes.object("sideLine"));
        if (reviewed && analysis.review() == null) {
            analysis.startReview(!address.has("turn"));
        }
    }

    /** Makes the address say what the board shows. */
    public void update() {
        StudiedGame game = analysis.studied();
        Explorer explorer = analysis.explorer();
        boolean reviewed = analysis.review() != null || analysis.reviewing().isBusy();
        int turn = explorer.shown().length();
        boolean atEnd = turn == game.game().length() && !explorer.isOnSideLine() && analysis.review() == null;
        Link address = game.link()
                .with("view", View.ANALYSIS.id())
                .with("review", reviewed ? "1" : "")
                .with("turn", atEnd ? "" : "" + turn);
        router.update(
                address, game.notes().put("growing", explorer.isGrowing()).put("sideLine", explorer.sideLineToJson()));
    }

    private static String describe(StudiedGame game) {
        return game.link().toString()
                + game.notes().only("tags")
                + game.notes().only("comments")
                + game.notes().only("turns");
    }
}
