package muehle.browser.screens;

import muehle.app.board.Narrator;
import muehle.app.play.Match;
import muehle.app.play.Opponent;
import muehle.app.play.Play;
import muehle.app.text.Phrase;
import muehle.browser.board.MoveList;
import muehle.browser.dom.El;
import muehle.browser.dom.Icons;
import muehle.browser.dom.Ui;
import muehle.browser.shell.PlayExtras;
import muehle.browser.shell.Screen;
import muehle.browser.shell.Shell;
import muehle.engine.rules.Side;
import org.teavm.jso.browser.Window;

/** The game, with its buttons, its set-up and its moves. */
public final class PlayScreen implements Screen {
    private final Shell shell;
    private final Ui ui;
    private final Play play;
    private boolean open;

    public PlayScreen(Shell shell) {
        this.shell = shell;
        this.ui = shell.ui();
        this.play = shell.app().play();
        play.onChange(() -> {
            if (open) {
                shell.stage().refresh();
            }
        });
    }

    @Override
    public El build() {
        open = true;
        return new Controls().mount();
    }

    @Override
    public void close() {
        open = false;
    }

    private void askToResign() {
        Match match = play.match();
        Side loser = match.game().position().side();
        Phrase question = match.opponent().isComputer()
                ? Phrase.of("resign.question")
                : Phrase.of("resign.questionFor", Narrator.colour(loser));
        ui.confirm("resign.title", question, "play.resign", () -> {
            // A host page may have loaded another game meanwhile.
            if (match.equals(play.match())) {
                play.resign();
            }
        });
    }

    private void stepUp() {
        Opponent level = play.nextLevel();
        if (level != null) {
            play.newGame(level, play.match().side());
        }
    }

    /** One building of the screen's own elements. */
    private final class Controls {
        private final PlayExtras extras = shell.playExtras();
        private final El undo = action("undo", Icons.UNDO, play::undo);
        private final El redo = action("redo", Icons.REDO, play::redo);
        private final El hint = action("hint", Icons.HINT, extras::hint);
        private final El resign = action("resign", Icons.FLAG, PlayScreen.this::askToResign);
        private final El newGame = action("new-game", Icons.PLUS, () -> shell.replaceGame(play::newGame));

        /** An embedded board has no row for the rematch, so there it takes the place of Hint. */
        private final El again = ui.action("end.rematch", Icons.AGAIN, () -> thenToBoard(play::rematch))
                .attr("data-action", "again");

        private final El nextLevel = onward("end.rematch", "next-level", PlayScreen.this::stepUp);
        private final El rematch = onward("end.rematch", "rematch", play::rematch);
        private final El ending = El.div("buttons onward after-game", nextLevel.flag("primary", true), rematch);
        private final El handOver = onward("stalled.hard", "hand-over", () -> play.retryWith(Opponent.HARD));
        private final El stalled = El.div(
                "buttons onward",
                onward(
                        "stalled.retry",
                        "retry",
                        () -> play.retryWith(play.match().opponent())),
                handOver.flag("primary", true));
        private final El ownGame =
                ui.button("link.ownGame", () -> Window.current().getLocation().setHash(""));
        private final SetupCard setup = new SetupCard(shell);
        private final MoveList moves = new MoveList(ui);
        private final El offer = El.div("offer", extras.buildOffer());

        El mount() {
            El stage = shell.stage()
                    .mount(
                            play,
                            this::update,
                            ending.add(extras.endings()),
                            stalled,
                            El.div("actions play-actions", undo, redo, hint, again, resign, newGame),
                            setup.element(),
                            El.div("card moves-card", moves.element(), El.div("tools", extras.tools())),
                            ownGame.attr("data-action", "own-game"));
            shell.stage().aside().add(offer);
            return stage;
        }

        private void update() {
            Match match = play.match();
            undo.enabled(play.canUndo());
            redo.enabled(play.canRedo());
            boolean offersAgain = match.isOver() && shell.app().links().isEmbedded();
            hint.enabled(play.input().isOpen()).shown(!offersAgain);
            again.shown(offersAgain);
            resign.enabled(!match.isOver());
            Opponent level = play.nextLevel();
            nextLevel.shown(level != null).text(level == null ? "" : ui.texts().get("end.nextLevel", level.label()));
            rematch.flag("primary", level == null);
            ending.shown(match.isOver());
            stalled.shown(play.isStalled());
            handOver.shown(match.opponent() == Opponent.MASTER);
            ownGame.shown(shell.app().links().hidesOwnGame());
            offer.shown(extras.offerStands());
            setup.update();
            moves.show(match.game());
        }

        private El action(String name, String icon, Runnable action) {
            return ui.action("play." + name, icon, action).attr("data-action", name);
        }

        private El onward(String key, String name, Runnable action) {
            return ui.button(key, () -> thenToBoard(action)).attr("data-action", name);
        }

        /** For a button that disappears when pressed, and would take the focus with it. */
        private void thenToBoard(Runnable action) {
            action.run();
            shell.stage().focusBoard();
        }
    }
}
