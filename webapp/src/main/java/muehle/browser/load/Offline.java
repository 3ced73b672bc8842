package muehle.browser.load;

import org.teavm.jso.JSBody;

/** Makes the site installable, and has the service worker keep a copy of all of it. */
public final class Offline {
    private Offline() {}

    /** Call this once the page is playable, since the copy includes Master's data. */
    public static void enable() {
        if (!isWebSite()) {
            return;
        }
        // Not in the HTML, because a page on disk may not read its manifest, and the browser logs that as an error.
        linkManifest();
        try {
            register();
        } catch (RuntimeException refused) {
            // Where site data is blocked, the mere mention of a service worker throws. The game needs none.
        }
    }

    /** False on disk, in a sandboxed frame and in the one-file page. */
    @JSBody(script = "return !!muehleSite.serviceWorker && self.origin.indexOf('http') === 0;")
    private static native boolean isWebSite();

    @JSBody(
            script = "var link = document.createElement('link'); link.rel = 'manifest';"
                    + " link.href = 'manifest.webmanifest'; document.head.appendChild(link);")
    private static native void linkManifest();

    /** Also tells the service worker which version this page is, so that it can drop older ones. */
    @JSBody(
            script = "if (navigator.serviceWorker) navigator.serviceWorker.register(muehleSite.serviceWorker).then("
                    + "function(registration) { if (registration.active) registration.active.postMessage(muehleSite.page); },"
                    + " function() {});")
    private static native void register();
}
