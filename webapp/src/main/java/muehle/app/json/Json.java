package muehle.app.json;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muehle.engine.rules.InputException;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object. An absent field reads as empty, zero or false; a field of the wrong type is an
 * {@link InputException}. Fields that nobody reads are kept as they are. Numbers are whole.
 */
public final class Json {
    private final Map<String, @Nullable Object> fields;

    public Json() {
        this(new LinkedHashMap<>());
    }

    private Json(Map<String, @Nullable Object> fields) {
        this.fields = fields;
    }

    /** Null unless the text is a JSON object, nested no more than 64 deep. */
    public static @Nullable Json parse(String text) {
        return of(TreeReader.read(text));
    }

    @SuppressWarnings("unchecked")
    private static @Nullable Json of(@Nullable Object tree) {
        return tree instanceof Map ? new Json((Map<String, @Nullable Object>) tree) : null;
    }

    /** The refusal of a field's value. */
    public static InputException damaged(String name) {
        return new InputException("data.field", "the entry \"{0}\" is damaged", name);
    }

    public List<String> names() {
        return new ArrayList<>(fields.keySet());
    }

    public boolean has(String name) {
        return fields.get(name) != null;
    }

    public String text(String name) {
        return has(name) ? asString(name, fields.get(name)) : "";
    }

    /** A string, count, boolean or array of strings as a link would write it. */
    public String asText(String name) {
        Object value = fields.get(name);
        if (value instanceof List) {
            return String.join(",", texts(name));
        }
        if (value instanceof Boolean flag) {
            return flag.toString();
        }
        return value instanceof Numeral ? "" + count(name) : text(name);
    }

    public double number(String name) {
        if (fields.get(name) instanceof Numeral number && !Double.isNaN(number.whole())) {
            return number.whole();
        }
        requireAbsent(name);
        return 0;
    }

    /** A whole number that is not negative. */
    public int count(String name) {
        double number = number(name);
        if (number < 0 || number >= Integer.MAX_VALUE) {
            throw damaged(name);
        }
        return (int) number;
    }

    public boolean flag(String name) {
        if (fields.get(name) instanceof Boolean flag) {
            return flag;
        }
        requireAbsent(name);
        return false;
    }

    /** An inner object. If it is absent, changes to the result are lost unless it is {@link #put} back. */
    public Json object(String name) {
        return has(name) ? asObject(name, fields.get(name)) : new Json();
    }

    /** A copy of an array of strings. */
    public List<String> texts(String name) {
        List<String> texts = new ArrayList<>();
        for (Object item : array(name)) {
            texts.add(asString(name, item));
        }
        return texts;
    }

    /** A copy of an array of objects. */
    public List<Json> objects(String name) {
        List<Json> objects = new ArrayList<>();
        for (Object item : array(name)) {
            objects.add(asObject(name, item));
        }
        return objects;
    }

    /** Sets a field to a number, without its fraction. */
    public Json put(String name, double value) {
        return put(name, Numeral.of(value));
    }

    /** Sets a field to a string, boolean, integer, {@code Json} or a list of those. */
    public Json put(String name, Object value) {
        fields.put(name, toTree(value));
        return this;
    }

    /** Sets every field that {@code other} has. */
    public Json putAll(Json other) {
        fields.putAll(other.fields);
        return this;
    }

    public void remove(String name) {
        fields.remove(name);
    }

    /** A view of one field alone, whatever its type. */
    public Json only(String name) {
        Json part = new Json();
        part.fields.put(name, fields.get(name));
        return part;
    }

    /** The JSON text. */
    @Override
    public String toString() {
        return TreeWriter.write(fields, new StringBuilder()).toString();
    }

    private List<?> array(String name) {
        if (fields.get(name) instanceof List<?> array) {
            return array;
        }
        requireAbsent(name);
        return new ArrayList<>();
    }

    private void requireAbsent(String name) {
        if (has(name)) {
            throw damaged(name);
        }
    }

    private static String asString(String name, @Nullable Object value) {
        if (value instanceof String text) {
            return text;
        }
        throw damaged(name);
    }

    private static Json asObject(String name, @Nullable Object value) {
        Json object = of(value);
        if (object == null) {
            throw damaged(name);
        }
        return object;
    }

    private static Object toTree(Object value) {
        if (value instanceof List<?> items) {
            List<Object> array = new ArrayList<>();
            for (Object item : items) {
                array.add(toTree(item));
            }
            return array;
        }
        if (value instanceof Integer number) {
            return Numeral.of(number);
        }
        return value instanceof Json object ? object.fields : value;
    }
}
