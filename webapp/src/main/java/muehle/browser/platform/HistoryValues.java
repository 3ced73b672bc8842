package muehle.browser.platform;

import muehle.app.port.KeyValues;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;

/**
 * One value in the state of the present history entry. That lasts through a reload and through Back, is not shared
 * with another tab or frame, and needs no permission to store.
 */
public final class HistoryValues implements KeyValues {
    @Override
    public @Nullable String get(String key) {
        return read(key);
    }

    @Override
    public void put(String key, String value) {
        // Writing makes the browser lay out the page, which is too slow for the task of a tap.
        String address = address();
        Window.setTimeout(() -> write(address, key, value), 0);
    }

    @JSBody(
            params = "key",
            script = "var value = (history.state || {})[key]; return typeof value === 'string' ? value : null;")
    private static native String read(String key);

    @JSBody(script = "return location.href;")
    private static native String address();

    /** Safari refuses calls that come in a flood; the next one then saves the same game. */
    @JSBody(
            params = {"address", "key", "value"},
            script = "var state = {}; state[key] = value;"
                    + "try { if (location.href === address) history.replaceState(state, ''); } catch (flood) {}")
    private static native void write(String address, String key, String value);
}
