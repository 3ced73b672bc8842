package muehle.browser.platform;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muehle.app.port.JsonCodec;
import muehle.app.port.JsonNumber;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.json.JSON;

/** JSON by the browser's own parser. */
public final class BrowserJson implements JsonCodec {
    private static final int DEEPEST = 64;

    @Override
    public @Nullable Object parse(String text) {
        try {
            return toJava(JSON.parse(text), 0);
        } catch (RuntimeException notJson) {
            return null;
        }
    }

    @Override
    public String write(Object tree) {
        return JSON.stringify(toScript(tree));
    }

    /** The tree of a message from another window, or null if JSON cannot express it. */
    public @Nullable Object read(JSObject message) {
        try {
            return toJava(message, 0);
        } catch (IllegalArgumentException tooDeep) {
            return null;
        }
    }

    /** A tree as the browser's own objects. */
    public @Nullable JSObject toScript(@Nullable Object tree) {
        if (tree instanceof Map<?, ?> fields) {
            // Without a prototype, "__proto__" is a name like any other.
            JSMapLike<JSObject> object = JSObjects.createWithoutProto();
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                object.set((String) field.getKey(), toScript(field.getValue()));
            }
            return object;
        }
        if (tree instanceof List<?> items) {
            JSArray<JSObject> array = new JSArray<>();
            for (Object item : items) {
                array.push(toScript(item));
            }
            return array;
        }
        if (tree instanceof JsonNumber number) {
            return JSNumber.valueOf(number.value());
        }
        if (tree instanceof Boolean flag) {
            return JSBoolean.valueOf(flag);
        }
        return tree == null ? null : JSString.valueOf((String) tree);
    }

    private static @Nullable Object toJava(JSObject value, int depth) {
        if (depth > DEEPEST) {
            throw new IllegalArgumentException("nested too deeply");
        }
        String kind = kind(value);
        if (kind.equals("array")) {
            List<@Nullable Object> items = new ArrayList<>();
            for (int i = 0; i < length(value); i++) {
                items.add(toJava(item(value, i), depth + 1));
            }
            return items;
        }
        if (kind.equals("object")) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            for (String name : JSObjects.keys(value)) {
                fields.put(name, toJava(field(value, name), depth + 1));
            }
            return fields;
        }
        if (kind.equals("number")) {
            return new JsonNumber(((JSNumber) value).doubleValue());
        }
        if (kind.equals("boolean")) {
            return ((JSBoolean) value).booleanValue();
        }
        return kind.equals("string") ? ((JSString) value).stringValue() : null;
    }

    @JSBody(params = "value", script = "return value === null ? '' : Array.isArray(value) ? 'array' : typeof value;")
    private static native String kind(JSObject value);

    @JSBody(params = "array", script = "return array.length;")
    private static native int length(JSObject array);

    @JSBody(
            params = {"array", "index"},
            script = "return array[index];")
    private static native JSObject item(JSObject array, int index);

    @JSBody(
            params = {"object", "name"},
            script = "return object[name];")
    private static native JSObject field(JSObject object, String name);
}
