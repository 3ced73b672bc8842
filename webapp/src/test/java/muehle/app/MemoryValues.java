package muehle.app;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import muehle.app.port.KeyValues;
import org.jspecify.annotations.Nullable;

/** Storage in memory that can be blocked or full. */
public final class MemoryValues implements KeyValues {
    public final Map<String, String> values = new HashMap<>();
    public boolean blocked;
    public boolean kept;
    public BooleanSupplier full = () -> false;

    @Override
    public @Nullable String get(String key) {
        if (blocked) {
            throw new IllegalStateException("SecurityError");
        }
        return values.get(key);
    }

    @Override
    public void put(String key, String value) {
        if (blocked || full.getAsBoolean()) {
            throw new IllegalStateException("QuotaExceededError");
        }
        values.put(key, value);
    }

    @Override
    public void keep() {
        kept = true;
    }
}
