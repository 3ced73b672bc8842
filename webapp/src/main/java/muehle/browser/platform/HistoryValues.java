package muehle.browser.platform;

import muehle.app.port.KeyValues;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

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
        write(key, value);
    }

    @JSBody(
            params = "key",
            script = "var value = (history.state || {})[key]; return typeof value === 'string' ? value : null;")
    private static native String read(String key);

    /** Safari refuses calls that come in a flood; the next one then saves the same game. */
    @JSBody(
            params = {"key", "value"},
            script = "var state = {}; state[key] = value; try { history.replaceState(state, ''); } catch (flood) {}")
    private static native void write(String key, String value);
}
