package muehle.app.port;

import org.jspecify.annotations.Nullable;

/** Lasting storage. Reading and writing throw a {@link RuntimeException} where it is blocked or full. */
public interface KeyValues {
    @Nullable
    String get(String key);

    void put(String key, String value);

    /** Joins the pieces of a long value. Java's own way copies letter by letter in the page. */
    default String join(String[] pieces) {
        return String.join("", pieces);
    }

    /** Asks that what is stored is not cleared to make room. Never throws. */
    default void keep() {}
}
