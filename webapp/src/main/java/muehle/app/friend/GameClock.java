package muehle.app.friend;

import java.util.List;
import muehle.app.json.Json;
import muehle.engine.notation.Words;
import muehle.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/** Two players' times. It runs for one side at most, and stands still in storage. */
public final class GameClock {
    /** Minutes for each player, and seconds that each turn adds. */
    public static final List<String> PRESETS = List.of("off", "3+2", "5+3", "10+5", "15+10");

    private final String preset;
    private final double increment;
    private final double[] left = new double[2];
    private @Nullable Side running;
    private double since;

    /** A full clock; an unknown preset is off. */
    GameClock(String preset) {
        this.preset = PRESETS.contains(preset) ? preset : PRESETS.get(0);
        List<String> numbers = Words.split(this.preset.replace('+', ' '));
        increment = isOn() ? 1000.0 * Words.wholeNumber(numbers.get(1)) : 0;
        left[0] = isOn() ? 60_000.0 * Words.wholeNumber(numbers.get(0)) : 0;
        left[1] = left[0];
    }

    static GameClock read(Json json) {
        GameClock clock = new GameClock(json.text("preset"));
        clock.left[0] = json.count("white");
        clock.left[1] = json.count("black");
        return clock;
    }

    Json toJson(double now) {
        return new Json()
                .put("preset", preset)
                .put("white", left(Side.WHITE, now))
                .put("black", left(Side.BLACK, now));
    }

    public String preset() {
        return preset;
    }

    public boolean isOn() {
        return !preset.equals(PRESETS.get(0));
    }

    public @Nullable Side running() {
        return running;
    }

    /** In milliseconds. */
    double left(Side side, double now) {
        // A device's clock may be put back.
        return Math.max(0, left[index(side)] - (side == running ? Math.max(0, now - since) : 0));
    }

    /** As {@code 4:59}; it shows 0:00 only when the time is up. */
    public String text(Side side, double now) {
        int seconds = (int) Math.ceil(left(side, now) / 1000);
        return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
    }

    /** Runs for a side, or with null stops. */
    void run(@Nullable Side side, double now) {
        if (running != null) {
            left[index(running)] = left(running, now);
        }
        running = isOn() ? side : null;
        since = now;
    }

    private static int index(Side side) {
        return side == Side.WHITE ? 0 : 1;
    }

    void credit(Side side) {
        left[index(side)] += increment;
    }
}
