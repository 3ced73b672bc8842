package muehle.browser.load;

import org.teavm.jso.JSBody;

/** Has the service worker keep a copy of the whole site. */
public final class Offline {
    private Offline() {}

    /** Call this once the page is playable, since the copy includes Master's data. */
    public static void enable() {
        try {
            register();
        } catch (RuntimeException refused) {
            // A sandboxed frame throws at the mere mention of a service worker; the game needs none.
        }
    }

    @JSBody(
            script = "var workers = navigator.serviceWorker;"
                    + " if (workers && muehleSite.serviceWorker && location.protocol.indexOf('http') === 0) {"
                    + " workers.register(muehleSite.serviceWorker).then(function(registration) {"
                    + " if (registration.active) registration.active.postMessage(muehleSite.page); }, function() {}); }")
    private static native void register();
}
