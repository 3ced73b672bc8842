package muehle.app.json;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import muehle.engine.rules.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "null", "7", "[{}]", "{", "{} {}", "{a:1}", "{\"a\":01}", "{\"a\":1,}"})
    void onlyAnObjectIsRead(String text) {
        assertNull(Json.parse(text));
    }

    @ParameterizedTest
    @ValueSource(ints = {65, 999, 100_000})
    void deepNestingIsRefused(int depth) {
        assertNull(Json.parse("{\"a\":".repeat(depth) + "1" + "}".repeat(depth)));
        assertNull(Json.parse("{\"a\":" + "[".repeat(depth) + "]".repeat(depth) + "}"));
    }

    @Test
    void whatNobodyReadsIsWrittenAsItCame() {
        String text = "{\"z\":[null,1.50,1e400,{\"\":true}],\"__proto__\":\"\\\"ß\\n\",\"a\":null}";
        assertEquals(text, json(text).toString());
        assertFalse(json(text).has("a"));
    }

    @Test
    void aMomentKeepsEveryDigit() {
        String text = new Json().put("time", 1766741337123.0).toString();
        assertEquals("{\"time\":1766741337123}", text);
        assertEquals(1766741337123.0, json(text).number("time"));
    }

    @Test
    void valuesReadAsALinkWritesThem() {
        Json message = json("{\"a\":\"d2\",\"b\":50,\"c\":false,\"d\":[\"d2\",\"d6\"],\"e\":null}");
        assertEquals(
                List.of("d2", "50", "false", "d2,d6", ""),
                message.names().stream().map(message::asText).toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"{}", "[7]", "[[]]", "1.5", "-1", "1e400", "99999999999999999999"})
    void otherValuesAreNoText(String value) {
        Json message = json("{\"a\":" + value + "}");
        assertThrows(InputException.class, () -> message.asText("a"));
    }

    private static Json json(String text) {
        return requireNonNull(Json.parse(text));
    }
}
