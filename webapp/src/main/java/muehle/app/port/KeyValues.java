package muehle.app.port;

import org.jspecify.annotations.Nullable;

/** Lasting storage. Either method throws a {@link RuntimeException} where it is blocked or full. */
public interface KeyValues {
    @Nullable
    String get(String key);

    void put(String key, String value);
}
