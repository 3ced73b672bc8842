package muehle.browser.analysis;

import muehle.app.analysis.Quiz;
import muehle.app.link.Link;
import muehle.app.route.Router;
import muehle.app.route.View;
import muehle.browser.board.Shortcuts;
import muehle.browser.board.Stage;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.browser.shell.Screen;
import muehle.engine.full.Games;
import muehle.engine.game.Variant;

/** The player's own mistakes, one after another. */
final class PracticeScreen implements Screen {
    private final Ui ui;
    private final Stage stage;
    private final Router router;
    private final Quiz quiz;

    PracticeScreen(Ui ui, Stage stage, Router router, Quiz quiz) {
        this.ui = ui;
        this.stage = stage;
        this.router = router;
        this.quiz = quiz;
        quiz.onChange(() -> stage.refreshFor(quiz));
    }

    @Override
    public void enter() {
        quiz.follow();
    }

    @Override
    public El build() {
        Variant game = Games.of(router.address().gameId());
        El games = ui.button("nav.games", "past-games", () -> router.go(View.PAST_GAMES.link(game)));
        El play = ui.button("nav.play", "play", () -> router.go(Link.of(game))).flag("primary", true);
        El reveal = ui.button("practice.reveal", "reveal", quiz::reveal);
        El next = ui.button("practice.next", "next", () -> {
            quiz.next();
            stage.focusBoard();
        });
        El during = El.div("buttons", reveal, next);
        El after = El.div("buttons", games, play);
        Runnable update = () -> {
            during.shown(!quiz.isFinished());
            after.shown(quiz.isFinished());
            reveal.enabled(!quiz.isAnswered());
            next.flag("primary", quiz.isAnswered())
                    .text(ui.texts().get(quiz.isAnswered() ? "practice.next" : "practice.skip"));
        };
        return stage.mount(quiz, Shortcuts.NONE, update, during, after);
    }

    @Override
    public void close() {
        quiz.close();
    }
}
