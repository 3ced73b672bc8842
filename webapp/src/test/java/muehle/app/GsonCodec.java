package muehle.app;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import muehle.app.port.JsonCodec;
import org.jspecify.annotations.Nullable;

/** JSON on the JVM, as strict as a browser's. */
public final class GsonCodec implements JsonCodec {
    private static final Gson GSON = new GsonBuilder()
            .setStrictness(Strictness.STRICT)
            .serializeNulls()
            .disableHtmlEscaping()
            .create();

    @Override
    public @Nullable Object parse(String text) {
        try {
            return GSON.fromJson(text, Object.class);
        } catch (JsonParseException notJson) {
            return null;
        }
    }

    @Override
    public String write(Object tree) {
        return GSON.toJson(tree);
    }
}
