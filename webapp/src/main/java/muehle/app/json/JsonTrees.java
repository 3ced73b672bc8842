package muehle.app.json;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import com.eclipsesource.json.ParseException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Between text and trees of maps, lists and minimal-json's scalars. The library's own objects will not do, since they
 * search their names one by one.
 */
final class JsonTrees {
    private static final int DEEPEST = 64;

    private JsonTrees() {}

    /** The tree of a text, or null if it is not JSON or is nested too deeply. */
    static @Nullable Object parse(String text) {
        try {
            return tree(Json.parse(text), 0);
        } catch (ParseException | IllegalArgumentException refused) {
            return null;
        }
    }

    static String write(Object tree) {
        return value(tree).toString();
    }

    /** A string, a boolean or a whole number as a leaf. */
    static JsonValue scalar(Object value) {
        if (value instanceof Boolean flag) {
            return Json.value(flag);
        }
        return value instanceof Number number ? Json.value(number.longValue()) : Json.value((String) value);
    }

    private static Object tree(JsonValue value, int depth) {
        if (depth > DEEPEST) {
            throw new IllegalArgumentException("nested too deeply");
        }
        if (value instanceof JsonObject object) {
            Map<String, Object> fields = new LinkedHashMap<>();
            for (JsonObject.Member member : object) {
                fields.put(member.getName(), tree(member.getValue(), depth + 1));
            }
            return fields;
        }
        if (value instanceof JsonArray array) {
            List<Object> items = new ArrayList<>();
            for (JsonValue item : array) {
                items.add(tree(item, depth + 1));
            }
            return items;
        }
        return value;
    }

    private static JsonValue value(Object tree) {
        if (tree instanceof Map<?, ?> fields) {
            JsonObject object = new JsonObject();
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                object.add((String) field.getKey(), value(field.getValue()));
            }
            return object;
        }
        if (tree instanceof List<?> items) {
            JsonArray array = new JsonArray();
            for (Object item : items) {
                array.add(value(item));
            }
            return array;
        }
        return (JsonValue) tree;
    }
}
