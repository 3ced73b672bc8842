package muehle.app.store;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import muehle.app.json.Json;
import muehle.app.port.KeyValues;
import muehle.app.text.Phrase;
import muehle.engine.rules.InputException;
import org.jspecify.annotations.Nullable;

/**
 * The object under the key {@code muehle}. Every change first reads what another tab may have written. What cannot
 * be saved lives on in memory, and is saved with the next change if storage recovers.
 */
public final class Store {
    private static final String KEY = "muehle";
    private static final int VERSION = 1;

    private final KeyValues storage;
    private final Consumer<Phrase> notices;
    private final List<Section> sections = new ArrayList<>();
    private final List<String> told = new ArrayList<>();
    private final List<Runnable> listeners = new ArrayList<>();

    /** The JSON of each part that has not changed since it was written, so that a turn does not write 200 games. */
    private Json unchanged = new Json();

    private Json root = empty();

    /** The stored text as last read or written. */
    private @Nullable String known;

    /** Whether the stored text must stay: it is of a newer version, or damaged and not yet set aside. */
    private boolean untouchable;

    private boolean changing;
    private boolean saved = true;

    public Store(KeyValues storage, Consumer<Phrase> notices) {
        this.storage = storage;
        this.notices = notices;
        refresh();
    }

    /**
     * Claims a part of the stored object.
     *
     * @param check throws an {@link InputException} for content that is damaged; the section's reader will do
     */
    public Section section(String name, Consumer<Json> check) {
        Section section = new Section(this, name, check);
        sections.add(section);
        dropIfDamaged(section);
        return section;
    }

    /** Makes the changes of several sections one write, so that all or none of them last. */
    public void together(Runnable changes) {
        if (changing) {
            changes.run();
            return;
        }
        refresh();
        changing = true;
        try {
            changes.run();
        } finally {
            changing = false;
        }
        saved = write(rootText());
        if (!saved) {
            tellOnce(untouchable && told.contains("store.newer") ? "store.newer" : "store.cannotSave");
        }
    }

    /** Takes in what another tab has written. */
    public void refresh() {
        String text;
        try {
            text = storage.get(KEY);
        } catch (RuntimeException blocked) {
            tellOnce("store.cannotSave");
            return;
        }
        if (text == null ? known != null : !text.equals(known)) {
            adopt(text);
            for (Runnable listener : listeners) {
                listener.run();
            }
        }
    }

    /** Runs {@code listener} whenever another tab's data has been taken in. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** What lives only in memory, as a text for {@link #takeOver}; empty if all is saved. */
    public String unsaved() {
        return saved ? "" : rootText();
    }

    /** Goes on from what another store of this tab could not save. */
    public void takeOver(String unsaved) {
        Json data = Json.parse(unsaved);
        if (data != null) {
            setRoot(data);
            saved = false;
        }
    }

    /** Everything, as the text of a file. */
    public String export() {
        refresh();
        return root.toString();
    }

    /** Refuses, with an {@link InputException}, a file that {@link #replace} could not take. */
    public Json checkImport(String text) {
        Json data = Json.parse(text);
        if (data == null || version(data) == 0) {
            throw new InputException("data.foreign", "it is not a file of this game's data");
        }
        if (version(data) > VERSION) {
            throw new InputException("data.newer", "it comes from a newer version");
        }
        // Any program's JSON may have a version; ours also has one of our sections, or nothing else.
        boolean ours = data.names().size() == 1;
        for (Section section : sections) {
            section.check(data);
            ours |= data.has(section.name());
        }
        if (!ours) {
            throw new InputException("data.foreign", "it is not a file of this game's data");
        }
        return data;
    }

    /** Replaces everything by a checked file, or throws an {@link InputException} and changes nothing. */
    public void replace(Json checked) {
        refresh();
        if (!write(checked.toString())) {
            throw new InputException("data.cannotSave", "this browser cannot save it");
        }
        setRoot(checked);
    }

    Json root() {
        return root;
    }

    void put(String name, Json content) {
        root.put(name, content);
        unchanged.remove(name);
    }

    private void adopt(@Nullable String text) {
        known = text;
        untouchable = false;
        Json data = text == null ? empty() : Json.parse(text);
        if (data == null || version(data) == 0) {
            setAside();
        } else if (version(data) > VERSION) {
            untouchable = true;
            tellOnce("store.newer");
        } else {
            setRoot(data);
            for (Section section : sections) {
                dropIfDamaged(section);
            }
        }
    }

    private void dropIfDamaged(Section section) {
        try {
            section.check(root);
        } catch (InputException damaged) {
            root.remove(section.name());
            setAside();
        }
    }

    /** Copies the stored text to the first free key of {@code muehle.damaged.1}, {@code .2} and so on. */
    private void setAside() {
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

    private void setRoot(Json data) {
        root = data;
        saved = true;
        unchanged = new Json();
    }

    private String rootText() {
        List<String> parts = new ArrayList<>();
        for (String name : root.names()) {
            if (!unchanged.has(name)) {
                String part = root.only(name).toString();
                unchanged.put(name, part.substring(1, part.length() - 1));
            }
            parts.add(unchanged.text(name));
        }
        return "{" + String.join(",", parts) + "}";
    }

    private boolean write(String text) {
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

    private void tellOnce(String key, Object... arguments) {
        if (!told.contains(key)) {
            told.add(key);
            notices.accept(Phrase.of(key, arguments));
        }
    }

    /** The version, or 0 for an object that has no proper one. */
    private static int version(Json data) {
        try {
            return data.count("version");
        } catch (InputException notWhole) {
            return 0;
        }
    }

    private static Json empty() {
        return new Json().put("version", VERSION);
    }
}
