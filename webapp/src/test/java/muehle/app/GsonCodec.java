package muehle.app;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import com.google.gson.Strictness;
import java.util.List;
import java.util.Map;
import muehle.app.port.JsonCodec;
import muehle.app.port.JsonNumber;
import org.jspecify.annotations.Nullable;

/** JSON on the JVM, as strict as a browser's. */
public final class GsonCodec implements JsonCodec {
    private static final Gson GSON = new GsonBuilder()
            .setStrictness(Strictness.STRICT)
            .serializeNulls()
            .disableHtmlEscaping()
            .registerTypeAdapter(
                    JsonNumber.class, (JsonSerializer<JsonNumber>) (number, type, context) -> written(number))
            .create();

    @Override
    public @Nullable Object parse(String text) {
        try {
            return withJsonNumbers(GSON.fromJson(text, Object.class));
        } catch (JsonParseException notJson) {
            return null;
        }
    }

    @Override
    public String write(Object tree) {
        return GSON.toJson(tree);
    }

    private static JsonElement written(JsonNumber number) {
        long whole = (long) number.value();
        if (!Double.isFinite(number.value())) {
            return JsonNull.INSTANCE;
        }
        return number.value() == (double) whole ? new JsonPrimitive(whole) : new JsonPrimitive(number.value());
    }

    @SuppressWarnings("unchecked")
    private static @Nullable Object withJsonNumbers(@Nullable Object tree) {
        if (tree instanceof Map) {
            ((Map<String, @Nullable Object>) tree).replaceAll((name, value) -> withJsonNumbers(value));
        } else if (tree instanceof List) {
            ((List<@Nullable Object>) tree).replaceAll(GsonCodec::withJsonNumbers);
        }
        return tree instanceof Double number ? new JsonNumber(number) : tree;
    }
}
