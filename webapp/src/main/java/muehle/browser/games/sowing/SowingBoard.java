package muehle.browser.games.sowing;

import java.util.Objects;
import java.util.function.IntConsumer;
import muehle.app.board.Scene;
import muehle.app.games.sowing.SowingAnimator;
import muehle.app.games.sowing.SowingFrame;
import muehle.app.games.sowing.SowingScene;
import muehle.app.settings.Setting;
import muehle.app.settings.Settings;
import muehle.app.text.Texts;
import muehle.browser.board.BoardView;
import muehle.browser.board.Sounds;
import muehle.browser.dom.El;
import muehle.browser.platform.Browser;
import muehle.browser.platform.Timers;
import muehle.engine.games.sowing.Sowing;
import muehle.engine.games.sowing.SowingState;
import muehle.engine.games.sowing.SowingVariant;
import muehle.engine.rules.Side;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;

/** The board of the sowing games: a plank with the rows of one of them. */
public final class SowingBoard implements BoardView, SowingAnimator.Surface {
    private static final double MILLIS_PER_SECOND = 1000;

    private final Texts texts;
    private final Settings settings;
    private final IntConsumer onTap;
    private final Runnable onStanding;
    private final El board = El.div("board");
    private final Backdrop backdrop = new Backdrop();
    private final El nearTray = El.div("tray");
    private final El farTray = El.div("tray");
    private final SowingAnimator animator;
    /** Null until the first scene says which game it is. */
    private @Nullable Rows rows;

    private Side near = Side.WHITE;

    /** Lent for as long as stones move, if the sound is on. */
    private @Nullable Sounds sounds;

    /** {@code onStanding} runs when a game's board first appears upright, as nine pits do on a narrow phone. */
    public SowingBoard(Texts texts, Settings settings, IntConsumer onTap, Runnable onStanding) {
        this.onStanding = onStanding;
        this.texts = texts;
        this.settings = settings;
        this.onTap = onTap;
        animator = new SowingAnimator(new Timers(), this);

        board.add(backdrop.element(), El.div("bevel"));
        board.on("keydown", (KeyboardEvent key) -> {
            if ("Escape".equals(key.getKey())) {
                animator.skip();
            }
        });
        board.node().addEventListener("click", (MouseEvent click) -> skip(click), true);
    }

    @Override
    public El element() {
        return board;
    }

    @Override
    public El tray(boolean isNear) {
        return isNear ? nearTray : farTray;
    }

    @Override
    public void show(Scene shown, @Nullable Scene before) {
        SowingScene scene = (SowingScene) shown;
        SowingVariant game = scene.board().game();
        if (rows == null || !game.equals(rows.game())) {
            Rows next = new Rows(game, onTap);
            if (rows == null) {
                board.add(next.element());
            } else {
                board.node().replaceChild(next.element().node(), rows.element().node());
            }
            rows = next;
            // The board can be measured only once it is in the page.
            new Timers().after(0, () -> {
                if (next.stands()) {
                    onStanding.run();
                }
            });
        }
        near = scene.near();
        backdrop.show(settings.get(Setting.BOARD));
        board.attr("data-rows", game.boardStyle()).flag("numbered", settings.isOn(Setting.COORDINATES));
        rows().describe(scene, texts);
        animator.show(scene, before != null && !Browser.prefersReducedMotion());
    }

    @Override
    public void caption(Runnable words) {
        animator.caption(words);
    }

    @Override
    public void stop() {
        animator.stop();
    }

    @Override
    public int millisInMotion() {
        return animator.millisLeft();
    }

    @Override
    public double sound(Scene before, Scene after, Sounds lent) {
        SowingState game = ((SowingScene) after).board();
        Sowing sowing = game.lastSowing();
        if (animator.isRunning()) {
            sounds = lent;
        } else if (sowing != null && game.follows(((SowingScene) before).board())) {
            lent.knock(pitch(game.lastMover()), 0);
            if (sowing.captured() > 0) {
                lent.chime(game.lastMover() == near, 0.1);
            }
        }
        return animator.millisLeft() / MILLIS_PER_SECOND;
    }

    @Override
    public void step(int right, int up) {
        rows().step(right, up);
    }

    @Override
    public void show(SowingFrame moment, Side mover) {
        rows().show(moment);
        board.flag("sowing", true);
        if (sounds != null) {
            sound(moment, mover, sounds);
        }
    }

    @Override
    public void rest(SowingScene scene) {
        sounds = null;
        board.flag("sowing", false);
        rows().rest(scene);
    }

    private void sound(SowingFrame moment, Side mover, Sounds speaker) {
        switch (moment.step()) {
            case DROP -> speaker.knock(pitch(mover) + 17 * (moment.held() % 4), 0);
            case LAST_DROP -> speaker.knock(moment.hand().isStore() ? 660 : pitch(mover) - 60, 0);
            case TAKE -> speaker.knock(190, 0);
            case STORE -> speaker.chime(moment.hand().side() == near, 0);
            case LIFT, CARRY -> {}
        }
    }

    private Rows rows() {
        return Objects.requireNonNull(rows);
    }

    private static int pitch(Side mover) {
        return mover == Side.WHITE ? 440 : 370;
    }

    /** A tap on moving stones only ends the show: it must not play a turn in a position that nobody has seen. */
    private void skip(MouseEvent click) {
        if (animator.isRunning()) {
            animator.skip();
            if (Rows.isByPointer(click)) {
                click.stopPropagation();
            }
        }
    }
}
