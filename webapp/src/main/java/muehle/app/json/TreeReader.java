package muehle.app.json;

import com.eclipsesource.json.JsonHandler;
import com.eclipsesource.json.JsonParser;
import com.eclipsesource.json.ParseException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gathers what minimal-json's parser finds into maps, lists, strings, booleans and {@link Numeral}s. The library's own
 * objects search their names one by one, and with their writer would double its weight in the page.
 */
final class TreeReader extends JsonHandler<List<@Nullable Object>, Map<String, @Nullable Object>> {
    private static final int DEEPEST = 64;

    private @Nullable Object value;
    private int depth;

    /** The tree of a text, or null if it is not JSON or is nested too deeply. */
    static @Nullable Object read(String text) {
        TreeReader reader = new TreeReader();
        try {
            new JsonParser(reader).parse(text);
        } catch (ParseException | IllegalArgumentException refused) {
            return null;
        }
        return reader.value;
    }

    @Override
    public void endNull() {
        value = null;
    }

    @Override
    public void endBoolean(boolean flag) {
        value = flag;
    }

    @Override
    public void endString(String text) {
        value = text;
    }

    @Override
    public void endNumber(String text) {
        value = new Numeral(text);
    }

    @Override
    public List<@Nullable Object> startArray() {
        descend();
        return new ArrayList<>();
    }

    @Override
    public void endArrayValue(List<@Nullable Object> array) {
        array.add(value);
    }

    @Override
    public void endArray(List<@Nullable Object> array) {
        depth--;
        value = array;
    }

    @Override
    public Map<String, @Nullable Object> startObject() {
        descend();
        return new LinkedHashMap<>();
    }

    @Override
    public void endObjectValue(Map<String, @Nullable Object> object, String name) {
        object.put(name, value);
    }

    @Override
    public void endObject(Map<String, @Nullable Object> object) {
        depth--;
        value = object;
    }

    private void descend() {
        if (++depth > DEEPEST) {
            throw new IllegalArgumentException("nested too deeply");
        }
    }
}
