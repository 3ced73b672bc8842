package muehle.app.play;

import java.util.Arrays;
import muehle.app.json.Json;
import muehle.engine.game.State;
import muehle.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/** Two players' times. It runs for one side at most, and stands still in storage. */
public final class GameClock {
    private final TimeControl control;

    /** White's and Black's milliseconds at the moment {@link #since}. */
    private final double[] left = new double[2];

    /** For each side, the time below which it does not fall. See {@link #limit}. */
    private final double[] floor = new double[2];

    private @Nullable Side running;
    private double since;

    /** The number of the last turn that earned its increment, so that Undo cannot be used to gain time. */
    private int credited;

    /** A full clock. */
    GameClock(TimeControl control) {
        this.control = control;
        Arrays.fill(left, 60_000.0 * control.minutes());
    }

    static GameClock read(Json json) {
        GameClock clock = new GameClock(TimeControl.parse(json.text("preset")));
        clock.left[0] = json.count("white");
        clock.left[1] = json.count("black");
        clock.credited = json.count("credited");
        return clock;
    }

    /** The times as of the last {@link #run}. */
    Json toJson() {
        return new Json()
                .put("preset", control.text())
                .put("white", left[0])
                .put("black", left[1])
                .put("credited", credited);
    }

    public TimeControl control() {
        return control;
    }

    public boolean isOn() {
        return control.isOn();
    }

    public @Nullable Side running() {
        return running;
    }

    /** In milliseconds. */
    public double left(Side side, double now) {
        // A device's clock may be put back.
        return Math.max(floor[index(side)], left[index(side)] - (side == running ? Math.max(0, now - since) : 0));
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
        since = side == running ? Math.max(since, now) : now;
        running = isOn() ? side : null;
    }

    /** Lets the running side's time stand still for a while. */
    void delay(int millis, double now) {
        run(running, now);
        since = now + millis;
    }

    /** Makes a side's next turn cost no more than this, however long it takes. */
    void limit(Side side, int millis) {
        floor[index(side)] = Math.max(0, left[index(side)] - millis);
    }

    /** Adds the increment for a game's last turn. An extra turn in a sowing game earns none. */
    void credit(State game) {
        if (running != null && game.length() > credited && game.toMove() != game.lastMover()) {
            left[index(game.lastMover())] += 1000.0 * control.increment();
            credited = game.length();
        }
    }

    private static int index(Side side) {
        return side == Side.WHITE ? 0 : 1;
    }
}
