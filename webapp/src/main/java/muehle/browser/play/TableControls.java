package muehle.browser.play;

import java.util.function.Consumer;
import muehle.app.board.Narrator;
import muehle.app.board.Scene;
import muehle.app.play.GameClock;
import muehle.app.play.Match;
import muehle.app.play.Mode;
import muehle.app.play.Play;
import muehle.app.play.Timekeeper;
import muehle.app.text.Phrase;
import muehle.browser.board.Stage;
import muehle.browser.dom.El;
import muehle.browser.dom.Icons;
import muehle.browser.dom.Ui;
import muehle.browser.platform.Browser;
import muehle.engine.game.Result;
import muehle.engine.game.State;
import muehle.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/** The clocks, and what only two people at one device need: draw offers and the far player's buttons. */
final class TableControls {
    private final Ui ui;
    private final Stage stage;
    private final Play play;
    private final Timekeeper timekeeper;
    private final El draw;
    private final El pause;
    private final El accept;
    private final El decline;
    private final El farUndo;
    private final El farDraw;
    private final El farResign;
    private final El farAccept;
    private final El farDecline;
    private final El farHeadline = El.of("strong");
    private final El farSentence = El.of("span");
    private final El nearClock = El.of("span", "clock").attr("role", "timer");
    private final El farClock = El.of("span", "clock").attr("role", "timer");

    /** The position in which a draw was offered. The board stays open, and a turn declines the offer. */
    private @Nullable State offeredIn;

    private boolean offeredToFar;
    private Phrase askedName = Phrase.NONE;

    TableControls(Ui ui, Stage stage, Play play, Consumer<Side> askToResign) {
        this.ui = ui;
        this.stage = stage;
        this.play = play;
        timekeeper = play.timekeeper();
        Runnable agree = stage.onward(() -> play.end(new Result(null, Result.AGREED)));
        Runnable refuse = stage.onward(() -> offer(null, Phrase.of("friend.declined", askedName)));
        draw = ui.action("friend.draw", "draw", Icons.DRAW, () -> offerDraw(true));
        pause = ui.action("table.pause", "pause", Icons.CLOCK, () -> timekeeper.pause(!timekeeper.isPaused()));
        accept = ui.action("friend.accept", "accept", Icons.DRAW, agree).flag("primary", true);
        decline = ui.action("table.decline", "decline", Icons.ONWARD, refuse);
        farUndo = ui.action("play.undo", "undo-far", Icons.UNDO, play::undo);
        farDraw = ui.action("friend.draw", "draw-far", Icons.DRAW, () -> offerDraw(false));
        farResign = ui.action("play.resign", "resign-far", Icons.FLAG, () -> askToResign.accept(side(false)));
        farAccept = ui.button("friend.accept", "accept-far", agree).flag("primary", true);
        farDecline = ui.button("table.decline", "decline-far", refuse);
        timekeeper.onTick(this::showClocks);
    }

    El draw() {
        return draw;
    }

    El pause() {
        return pause;
    }

    El accept() {
        return accept;
    }

    El decline() {
        return decline;
    }

    /** Adds the clocks and the far player's side to the mounted stage. */
    void mount() {
        stage.clock(true).add(nearClock);
        stage.clock(false).add(farClock);
        if (play.match().isFacing()) {
            // Screen readers have the status once already.
            El status = El.div("status-card", El.div("status", farHeadline, farSentence))
                    .attr("aria-hidden", true);
            stage.face(true, status, El.div("actions", farUndo, farDraw, farResign, farAccept, farDecline));
            stage.refresh();
        }
    }

    /** Whether a draw is offered, and the answer is due from the screen's own row of buttons. */
    boolean awaitsAnswer() {
        return isOffered() && !offeredToFar;
    }

    void update() {
        Match match = play.match();
        boolean mayDraw = !match.isOver() && match.game().length() > 0;
        boolean asksFar = isOffered() && offeredToFar;
        draw.enabled(mayDraw).shown(match.mode() == Mode.TABLE);
        pause.enabled(timekeeper.isPaused() || match.clock().running() != null)
                .shown(match.clock().isOn());
        ui.relabel(pause, Phrase.of(timekeeper.isPaused() ? "table.goOn" : "table.pause"));
        accept.shown(awaitsAnswer());
        decline.shown(awaitsAnswer());
        timekeeper.waitForBoard(stage.millisInMotion());
        showClocks();
        if (match.isFacing()) {
            Scene scene = play.scene();
            farHeadline.text(ui.texts().say(scene.headline()));
            farSentence.text(ui.texts().say(scene.sentence()));
            farUndo.enabled(play.canUndo()).shown(!asksFar);
            farDraw.enabled(mayDraw).shown(!asksFar);
            farResign.enabled(!match.isOver()).shown(!asksFar);
            farAccept.shown(asksFar);
            farDecline.shown(asksFar);
        }
    }

    private boolean isOffered() {
        if (!play.match().game().equals(offeredIn) || play.match().isOver()) {
            offeredIn = null;
        }
        return offeredIn != null;
    }

    private void offerDraw(boolean near) {
        Match match = play.match();
        Side by = match.isFacing() ? side(near) : match.game().toMove();
        offeredToFar = match.isFacing() && near;
        askedName = match.seats().name(by.opponent());
        offer(match.game(), Phrase.of("table.offer", match.seats().name(by), askedName));
    }

    private void offer(@Nullable State position, Phrase words) {
        offeredIn = position;
        play.showHint(play.match().game(), "", words);
    }

    private void showClocks() {
        // Each clock stays with its player when the board is turned round.
        showClock(nearClock, stage.near());
        showClock(farClock, stage.near().opponent());
    }

    private void showClock(El face, Side side) {
        GameClock clock = play.match().clock();
        face.text(clock.text(side, Browser.now()))
                .attr("data-clock", Narrator.key(side))
                .flag("running", clock.running() == side)
                .shown(play.match().hasClock(side));
    }

    /** The colour of the player below the board, or above it. */
    private Side side(boolean near) {
        Side own = play.match().seats().side();
        return near ? own : own.opponent();
    }
}
