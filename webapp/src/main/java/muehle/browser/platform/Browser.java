package muehle.browser.platform;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;

/** Facts about the browser and the page's place in it. */
public final class Browser {
    private Browser() {}

    /** The page's address without its {@code #} part. */
    @JSBody(script = "return location.href.split('#')[0];")
    public static native String address();

    @JSBody(script = "return window.parent !== window;")
    public static native boolean isFramed();

    @JSBody(script = "return document.hasFocus();")
    public static native boolean hasFocus();

    @JSBody(script = "return matchMedia('(prefers-reduced-motion: reduce)').matches;")
    public static native boolean prefersStillness();

    /** The player's language tags, best first, in lower case and joined by spaces. */
    @JSBody(script = "return (navigator.languages || []).concat(navigator.language).join(' ').toLowerCase();")
    public static native String languages();

    /** Gives a count's plural category in a language; English ones where the browser knows none. */
    public static IntFunction<String> pluralForms(String language) {
        JSObject rules = pluralRules(language);
        return count -> pluralForm(rules, count);
    }

    /** The local date, in days since 1970. */
    @JSBody(script = "var now = new Date(); return Math.floor((now - now.getTimezoneOffset() * 6e4) / 864e5);")
    public static native int today();

    @JSBody(script = "return Math.random() * 4294967296 | 0;")
    public static native int randomSeed();

    /** The data of a message from the parent window; null for anyone else's. */
    @JSBody(params = "event", script = "return event.source === window.parent ? event.data : null;")
    public static native JSObject dataFromParent(Event event);

    /** Any site may embed the game, so the message goes to whichever does. */
    @JSBody(params = "message", script = "window.parent.postMessage(message, '*');")
    public static native void postToParent(@Nullable JSObject message);

    @JSBody(params = "language", script = "return window.Intl && Intl.PluralRules && new Intl.PluralRules(language);")
    private static native JSObject pluralRules(String language);

    @JSBody(
            params = {"rules", "count"},
            script = "return rules ? rules.select(count) : count === 1 ? 'one' : 'other';")
    private static native String pluralForm(JSObject rules, int count);
}
