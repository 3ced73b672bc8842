package muehle.app.play;

import muehle.app.port.Scheduler;
import muehle.engine.game.Result;
import muehle.engine.protocol.GoText;
import muehle.engine.rules.Side;

/** Runs the clock of the match being played, and ends the match when a player's time is up. */
public final class Timekeeper {
    private static final int TICK_MILLIS = 200;

    /** A page that dies without warning gives back no more than this. */
    private static final int SAVE_MILLIS = 5000;

    /** Nobody wants to wait longer for the computer, however much time it has. */
    private static final int LONGEST_TURN_MILLIS = 3000;

    private final Play play;
    private final Scheduler scheduler;
    private Runnable ticked = () -> {};
    private Runnable cancelTick = () -> {};

    Timekeeper(Play play, Scheduler scheduler) {
        this.play = play;
        this.scheduler = scheduler;
    }

    /** Sets what runs when only the time has changed. */
    public void onTick(Runnable listener) {
        ticked = listener;
    }

    /** Whether the clock would run but for a pause. A match that has just been opened is paused. */
    public boolean isPaused() {
        return isTimed() && play.match().clock().running() == null;
    }

    public void pause(boolean wanted) {
        if (isTimed() && wanted != isPaused()) {
            play.amend(() -> run(!wanted));
            play.changed();
        }
    }

    /** A person's time does not run while the board still shows the stones of earlier turns in motion. */
    public void waitForBoard(int millis) {
        if (!play.match().isComputersTurn()) {
            play.match().clock().delay(millis, scheduler.now());
        }
    }

    /**
     * Gives the computer its milliseconds for the present turn; 0 if it has no clock. The turn costs it no more than
     * that, so it never loses because its data is slow to load or its worker dies.
     */
    int allot() {
        Match match = play.match();
        GameClock clock = match.clock();
        Side side = match.game().toMove();
        int share = GoText.share(
                (int) clock.left(side, scheduler.now()), 1000 * clock.control().increment(), 0);
        int millis = match.hasClock(side) ? Math.min(share, LONGEST_TURN_MILLIS) : 0;
        clock.limit(side, millis);
        return millis;
    }

    /** Ends a pause for a player's input. False if the input comes too late, or the match has changed under it. */
    boolean admitsInput() {
        pause(false);
        return !isPaused() && !endIfTimeIsUp();
    }

    /** Starts the clock of the side to move, or stops both. */
    void run(boolean running) {
        Match match = play.match();
        match.clock().run(running && isTimed() ? match.game().toMove() : null, scheduler.now());
        scheduleTick();
    }

    /** A person's first turn starts the clock, and the coach stops it. */
    private boolean isTimed() {
        Match match = play.match();
        return match.clock().isOn() && !match.isOver() && !match.isUntouched() && !match.isHeld();
    }

    private void scheduleTick() {
        cancelTick.run();
        if (play.match().clock().running() != null) {
            cancelTick = scheduler.after(TICK_MILLIS, this::tick);
        }
    }

    private void tick() {
        if (!endIfTimeIsUp() && scheduler.now() - play.match().time() >= SAVE_MILLIS) {
            play.amend(() -> run(true));
        }
        ticked.run();
        scheduleTick();
    }

    private boolean endIfTimeIsUp() {
        GameClock clock = play.match().clock();
        Side side = clock.running();
        if (side == null || !play.match().hasClock(side) || clock.left(side, scheduler.now()) > 0) {
            return false;
        }
        play.end(new Result(side.opponent(), Result.TIME));
        return true;
    }
}
