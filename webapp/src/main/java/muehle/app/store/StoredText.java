package muehle.app.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import muehle.app.port.KeyValues;
import muehle.app.text.Phrase;
import org.jspecify.annotations.Nullable;

/** The text under the key {@code muehle}. Tells the player, once, of each kind of trouble with it. */
final class StoredText {
    private static final String KEY = "muehle";

    private final KeyValues storage;
    private final Consumer<Phrase> notices;
    private final List<String> told = new ArrayList<>();
    private @Nullable String known;

    /** Whether the text must stay: it is of a newer version, or damaged and not yet set aside. */
    private boolean untouchable;

    StoredText(KeyValues storage, Consumer<Phrase> notices) {
        this.storage = storage;
        this.notices = notices;
    }

    /** The text as last read or written. */
    @Nullable
    String known() {
        return known;
    }

    /** Reads the text, and tells whether someone else has changed it. */
    boolean reread() {
        String text;
        try {
            text = storage.get(KEY);
        } catch (RuntimeException blocked) {
            tellUnsaved();
            return false;
        }
        if (Objects.equals(text, known)) {
            return false;
        }
        known = text;
        untouchable = false;
        return true;
    }

    boolean write(String text) {
        if (untouchable) {
            return false;
        }
        try {
            storage.put(KEY, text);
        } catch (RuntimeException blockedOrFull) {
            return false;
        }
        known = text;
        return true;
    }

    void leaveToNewerVersion() {
        untouchable = true;
        tellOnce("store.newer");
    }

    /** Copies the text to the first free key of {@code muehle.damaged.1}, {@code .2} and so on. */
    void setAside() {
        String text = known;
        if (text == null) {
            return;
        }
        try {
            for (int number = 1; ; number++) {
                String key = KEY + ".damaged." + number;
                String earlier = storage.get(key);
                if (earlier == null || earlier.equals(text)) {
                    storage.put(key, text);
                    tellOnce("store.damaged", key);
                    return;
                }
            }
        } catch (RuntimeException full) {
            untouchable = true;
            tellOnce("store.cannotSave");
        }
    }

    void tellUnsaved() {
        if (!untouchable) {
            tellOnce("store.cannotSave");
        }
    }

    private void tellOnce(String key, Object... arguments) {
        if (!told.contains(key)) {
            told.add(key);
            notices.accept(Phrase.of(key, arguments));
        }
    }
}
