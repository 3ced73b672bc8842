package muehle.app.port;

import org.jspecify.annotations.Nullable;

/** The platform's JSON, as trees of {@code Map}, {@code List}, {@code String}, {@code Double} and {@code Boolean}. */
public interface JsonCodec {
    /** The tree of a text, or null if it is not JSON. */
    @Nullable
    Object parse(String text);

    String write(Object tree);
}
