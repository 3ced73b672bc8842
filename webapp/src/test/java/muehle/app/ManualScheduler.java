package muehle.app;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import muehle.app.port.Scheduler;

/** Time that passes only when a test says so. */
public final class ManualScheduler implements Scheduler {
    private final List<Timer> timers = new ArrayList<>();
    private double now = 1.7e12;
    private int made;

    @Override
    public double now() {
        return now;
    }

    @Override
    public Runnable after(int millis, Runnable task) {
        Timer timer = new Timer(now + millis, made++, task);
        timers.add(timer);
        return () -> timers.remove(timer);
    }

    public void advance(int millis) {
        double end = now + millis;
        for (Optional<Timer> next = due(end); next.isPresent(); next = due(end)) {
            timers.remove(next.get());
            now = next.get().at();
            next.get().task().run();
        }
        now = end;
    }

    public int pending() {
        return timers.size();
    }

    private Optional<Timer> due(double end) {
        return timers.stream().filter(timer -> timer.at() <= end).min(Comparator.comparingDouble(Timer::at));
    }

    private record Timer(double at, int number, Runnable task) {}
}
