package muehle.app.games.sowing;

import java.util.ArrayList;
import java.util.List;
import muehle.app.port.Scheduler;
import muehle.engine.games.sowing.SowingState;
import muehle.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/** Shows turns in the order in which they were played, each to its end, however quickly the next one comes. */
public final class SowingAnimator {
    /** After an extra turn that the player did not make, its explanation stands this much longer. */
    private static final int READING_MILLIS = 1600;

    private final Scheduler scheduler;
    private final Surface surface;

    /** The turn being shown, and those that wait. */
    private final List<Animation> animations = new ArrayList<>();

    private @Nullable SowingScene latest;
    private Runnable cancel = () -> {};

    public SowingAnimator(Scheduler scheduler, Surface surface) {
        this.scheduler = scheduler;
        this.surface = surface;
    }

    /** Takes the next scene. One that is a turn on is queued if {@code moving}; any other change is a cut. */
    public void show(SowingScene scene, boolean moving) {
        SowingScene before = latest;
        latest = scene;
        if (moving && before != null && scene.board().follows(before.board())) {
            // Whoever plays on, or steps through a game, has seen enough of the turns before.
            if (before.isOpen() && isRunning()) {
                finish(before);
            }
            animations.add(new Animation(scene));
            if (animations.size() == 1) {
                advance();
            }
        } else if (!(moving && isRunning() && scene.board().equals(last().game))) {
            stop();
        }
    }

    /** Goes straight to the latest scene, and drops the words that wait. */
    public void stop() {
        animations.clear();
        skip();
    }

    /** Runs the latest scene's words when its last stone has fallen, in place of any that wait for the same turn. */
    public void caption(Runnable words) {
        if (isRunning() && !last().told) {
            last().words = words;
        } else {
            words.run();
        }
    }

    public boolean isRunning() {
        return !animations.isEmpty();
    }

    /** Until all that waits has been shown. */
    public int millisLeft() {
        int millis = 0;
        for (Animation animation : animations) {
            for (SowingFrame moment : animation.moments) {
                millis += moment.millis();
            }
        }
        return millis;
    }

    /** Goes straight to the latest scene. */
    public void skip() {
        if (latest != null) {
            finish(latest);
        }
    }

    private void finish(SowingScene scene) {
        cancel.run();
        if (isRunning()) {
            last().tell();
        }
        animations.clear();
        surface.rest(scene);
    }

    private void advance() {
        Animation animation = animations.get(0);
        if (animation.moments.isEmpty()) {
            animations.remove(0);
            if (isRunning()) {
                advance();
            } else {
                skip();
            }
            return;
        }
        SowingFrame moment = animation.moments.remove(0);
        surface.show(moment, animation.game.lastMover());
        // The end of the game is told only when all is counted.
        if (animation.game.result().isOver()
                ? animation.moments.isEmpty()
                : moment.step() == SowingFrame.Step.LAST_DROP) {
            animation.tell();
        }
        cancel = scheduler.after(moment.millis(), this::advance);
    }

    private Animation last() {
        return animations.get(animations.size() - 1);
    }

    /** Where the pictures go. */
    public interface Surface {
        void show(SowingFrame moment, Side mover);

        /** Nothing moves any more. */
        void rest(SowingScene scene);
    }

    private static final class Animation {
        private final SowingState game;
        private final List<SowingFrame> moments;
        private Runnable words = () -> {};
        private boolean told;

        Animation(SowingScene scene) {
            game = scene.board();
            moments = SowingFrames.ofLastTurn(game);
            if (!scene.isOpen() && !game.result().isOver() && game.toMove() == game.lastMover()) {
                SowingFrame end = moments.remove(moments.size() - 1);
                moments.add(new SowingFrame(
                        end.counts(), end.hand(), end.held(), end.step(), end.millis() + READING_MILLIS));
            }
        }

        void tell() {
            if (!told) {
                told = true;
                words.run();
            }
        }
    }
}
