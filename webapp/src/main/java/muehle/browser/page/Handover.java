package muehle.browser.page;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import muehle.app.json.Json;
import muehle.app.port.Scheduler;
import muehle.app.route.Router;
import muehle.browser.load.Bundles;
import muehle.browser.platform.Lifetime;

/** Ends this bundle and starts another, which goes on with all that lived only in memory. */
final class Handover {
    private static final int PATIENCE_MILLIS = 20;

    private final Router router;
    private final Scheduler scheduler;
    private final Lifetime lifetime;
    private final Supplier<Json> memory;

    Handover(Router router, Scheduler scheduler, Lifetime lifetime, Supplier<Json> memory) {
        this.router = router;
        this.scheduler = scheduler;
        this.lifetime = lifetime;
        this.memory = memory;
    }

    /** What the bundle before this one has handed over; empty for the first. */
    static Json received() {
        Json handed = Json.parse(Bundles.handover());
        return handed == null ? new Json() : handed;
    }

    /** Hands over once the bundle has loaded, if that is still wanted; {@code more} goes with it. */
    void to(String bundle, BooleanSupplier stillWanted, Json more, Runnable failed) {
        Bundles.load(bundle, () -> scheduler.after(0, () -> pass(bundle, stillWanted, more)), failed);
    }

    private void pass(String bundle, BooleanSupplier stillWanted, Json more) {
        router.write();
        if (router.isBusy()) {
            scheduler.after(PATIENCE_MILLIS, () -> pass(bundle, stillWanted, more));
        } else if (stillWanted.getAsBoolean()) {
            String text = memory.get().putAll(more).put("place", router.place()).toString();
            lifetime.end();
            Bundles.start(bundle, text);
        }
    }
}
