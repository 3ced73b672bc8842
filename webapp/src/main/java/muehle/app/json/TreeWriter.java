package muehle.app.json;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The text of a {@link TreeReader}'s tree. */
final class TreeWriter {
    private TreeWriter() {}

    static StringBuilder write(@Nullable Object tree, StringBuilder text) {
        String comma = "";
        if (tree instanceof Map<?, ?> fields) {
            text.append('{');
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                write(field.getKey(), text.append(comma));
                write(field.getValue(), text.append(':'));
                comma = ",";
            }
            return text.append('}');
        }
        if (tree instanceof List<?> items) {
            text.append('[');
            for (Object item : items) {
                write(item, text.append(comma));
                comma = ",";
            }
            return text.append(']');
        }
        return tree instanceof String string ? quote(string, text) : text.append(tree);
    }

    private static StringBuilder quote(String string, StringBuilder text) {
        text.append('"');
        for (int at = 0; at < string.length(); at++) {
            char letter = string.charAt(at);
            if (letter < ' ') {
                text.append("\\u00").append(letter / 16).append(Character.forDigit(letter % 16, 16));
            } else if (letter == '"' || letter == '\\') {
                text.append('\\').append(letter);
            } else {
                text.append(letter);
            }
        }
        return text.append('"');
    }
}
