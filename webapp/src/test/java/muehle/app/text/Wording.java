package muehle.app.text;

import static org.junit.jupiter.api.Assertions.assertTrue;

/** Looks at a phrase's keys themselves, since its words may quote input that looks like one. */
public final class Wording {
    private Wording() {}

    public static void assertComplete(Texts texts, Phrase phrase) {
        String key = phrase.key();
        assertTrue(key.isEmpty() || texts.has(key) || texts.has(key + ".other"), () -> "no text for " + key);
        for (Object argument : phrase.arguments()) {
            if (argument instanceof Phrase inner) {
                assertComplete(texts, inner);
            }
        }
    }
}
