package muehle.browser.platform;

import muehle.app.port.KeyValues;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Storage;

/** {@code localStorage}, fetched at each use because in a sandboxed frame merely getting it throws. */
public final class LocalValues implements KeyValues {
    @Override
    public @Nullable String get(String key) {
        return Storage.getLocalStorage().getItem(key);
    }

    @Override
    public void put(String key, String value) {
        Storage.getLocalStorage().setItem(key, value);
    }
}
