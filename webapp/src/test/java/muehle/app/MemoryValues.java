package muehle.app;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import muehle.app.port.KeyValues;
import org.jspecify.annotations.Nullable;

/** Storage in memory that can be blocked or full. */
public final class MemoryValues implements KeyValues {
    public final Map<String, String> values = new HashMap<>();
    /** The keys that have been written or removed. */
    public final Set<String> touched = new HashSet<>();

    /** How many values and listed keys have been handed out. */
    public int reads;

    public boolean blocked;
    public boolean kept;

    /** The most characters of all keys and values together. As in a browser, a value may always shrink. */
    public int quota = Integer.MAX_VALUE;

    public BooleanSupplier full = () -> false;

    @Override
    public @Nullable String get(String key) {
        if (blocked) {
            throw new IllegalStateException("SecurityError");
        }
        reads++;
        return values.get(key);
    }

    @Override
    public void put(String key, String value) {
        int growth =
                values.containsKey(key) ? value.length() - values.get(key).length() : key.length() + value.length();
        if (!hasRoom(growth) || full.getAsBoolean()) {
            throw new IllegalStateException("QuotaExceededError");
        }
        values.put(key, value);
        touched.add(key);
    }

    @Override
    public void remove(String key) {
        get(key);
        values.remove(key);
        touched.add(key);
    }

    @Override
    public List<String> keysAfter(String prefix) {
        get("");
        reads += values.size();
        return values.keySet().stream()
                .filter(key -> key.startsWith(prefix))
                .map(key -> key.substring(prefix.length()))
                .toList();
    }

    @Override
    public boolean hasRoom(int characters) {
        return !blocked && (characters <= 0 || quota == Integer.MAX_VALUE || used() + characters <= quota);
    }

    public int used() {
        return values.entrySet().stream()
                .mapToInt(entry -> entry.getKey().length() + entry.getValue().length())
                .sum();
    }

    @Override
    public void keep() {
        kept = true;
    }
}
