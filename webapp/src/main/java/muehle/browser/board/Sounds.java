package muehle.browser.board;

import muehle.app.board.Motion;
import muehle.app.board.Scene;
import muehle.app.board.Tone;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Side;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.GainNode;
import org.teavm.jso.webaudio.OscillatorNode;

/** Soft sounds, made from sine waves: a knock for a stone, a chime for a mill, a few notes for the end. */
final class Sounds {
    private static final double LANDING = BoardCanvas.GLIDE_MILLIS * 0.8 / 1000;
    private static final int WAKING_MILLIS = 300;
    private static final int AWAKE_MILLIS = 60_000;

    private @Nullable AudioContext audio;
    private boolean asked;
    private double wokenAt = -WAKING_MILLIS;
    private int sleepTimer;

    /** Opening the device can take 80 ms, so it is done once the board is drawn and before play begins. */
    void prepare() {
        if (!asked) {
            asked = true;
            Window.requestAnimationFrame(time -> Window.setTimeout(() -> audio = open(), 0));
        }
    }

    /** Browsers allow sound only after the player has acted, so this is called on input. */
    void wake() {
        wokenAt = Performance.now();
        AudioContext context = audio;
        if (context != null) {
            resume(context);
            // An open device drains a battery even in silence.
            Window.clearTimeout(sleepTimer);
            sleepTimer = Window.setTimeout(context::suspend, AWAKE_MILLIS);
        }
    }

    /** Sounds the change from one scene to the next, in a task of its own. */
    void play(Scene before, Scene after) {
        if (!before.stones().equals(after.stones()) || !before.result().equals(after.result())) {
            Window.setTimeout(() -> playNow(before, after), 0);
        }
    }

    private void playNow(Scene before, Scene after) {
        Motion white = Motion.between(before.stones(), after.stones(), Side.WHITE);
        Motion black = Motion.between(before.stones(), after.stones(), Side.BLACK);
        int arriving = white.arriving() | black.arriving();
        double at = 0;
        if (Bits.count(arriving) == 1) {
            knock(white.arriving() != 0 ? 330 : 270, LANDING);
            if (after.stones().isInMill(Bits.first(arriving))) {
                tone(784, LANDING + 0.08, 0.5, 0.05f);
                tone(1175, LANDING + 0.18, 0.6, 0.04f);
            }
            at = BoardCanvas.CAPTURE_DELAY_MILLIS / 1000.0;
        }
        if (Bits.count(white.leaving() | black.leaving()) == 1) {
            knock(190, at);
            knock(150, at + 0.07);
        }
        if (before.result().equals("*") && !after.result().equals("*")) {
            int[] notes = after.tone() == Tone.GOOD ? new int[] {523, 659, 784, 1047} : new int[] {440, 392, 330};
            for (int i = 0; i < notes.length; i++) {
                tone(notes[i], at + 0.3 + 0.14 * i, 0.7, 0.06f);
            }
        }
    }

    private void knock(int pitch, double delay) {
        tone(pitch, delay, 0.09, 0.22f);
        tone(pitch * 3, delay, 0.035, 0.07f);
    }

    private void tone(int pitch, double delay, double seconds, float volume) {
        AudioContext context = audio;
        // Tones given to a device that stays asleep would pile up, and all sound at once when it wakes.
        if (context == null || !(context.getState().equals("running") || Performance.now() - wokenAt < WAKING_MILLIS)) {
            return;
        }
        double start = context.getCurrentTime() + delay;
        OscillatorNode wave = context.createOscillator();
        GainNode level = context.createGain();
        wave.getFrequency().setValue((float) pitch);
        level.getGain().setValueAtTime(0, start);
        level.getGain().linearRampToValueAtTime(volume, start + 0.004);
        level.getGain().exponentialRampToValueAtTime(0.0005f, start + seconds);
        wave.connect(level);
        level.connect(context.getDestination());
        wave.start(start);
        wave.stop(start + seconds);
    }

    /** Null where there is no Web Audio; the game is then silent. */
    @JSBody(
            script = "try { return new (window.AudioContext || window.webkitAudioContext)(); }"
                    + " catch (missing) { return null; }")
    private static native AudioContext open();

    @JSBody(params = "audio", script = "audio.resume().then(null, function() {});")
    private static native void resume(AudioContext audio);
}
