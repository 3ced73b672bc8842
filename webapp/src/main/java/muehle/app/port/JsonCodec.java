package muehle.app.port;

import org.jspecify.annotations.Nullable;

/** The platform's JSON, as trees of maps, lists, strings, booleans and {@link JsonNumber}s. */
public interface JsonCodec {
    /** The tree of a text, or null if it is not JSON. */
    @Nullable
    Object parse(String text);

    String write(Object tree);
}
