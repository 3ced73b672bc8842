package muehle.app.store;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import muehle.app.json.Json;
import muehle.app.port.KeyValues;
import muehle.app.text.Phrase;
import muehle.engine.rules.InputException;
import org.jspecify.annotations.Nullable;

/**
 * All stored data: the {@link Section}s of the object under the key {@code muehle}, and the {@link Entries} of games,
 * studies, mistakes and reviews. A change of a section first reads what another tab may have written, and is made
 * again if that tab overwrites it. What cannot be saved lives on in memory, and is saved as soon as there is room.
 */
public final class Store {
    static final String KEY = "muehle";

    private final SafeStorage storage;
    private final Migration migration;
    private final Entries games;
    private final Entries studies;
    private final Entries mistakes;
    private final Entries reviews;

    /** By their names in an export. */
    private final Map<String, Entries> collections = new LinkedHashMap<>();

    private final List<Section> sections = new ArrayList<>();
    private final Journal journal = new Journal();
    private Json root = empty();

    /** The text under {@link #KEY} as last read or written. */
    private @Nullable String known;

    /** The edits of the write that is being put together. */
    private @Nullable List<Runnable> edits;

    /** Whether an edit is running, for the first time or again. */
    private boolean editing;

    private boolean rootSaved = true;
    private int revision;

    /** Whether the stored object is still of an older version, and so the only lasting copy of the entries. */
    private boolean migrating;

    private boolean newer;
    private Runnable afterSave = () -> {};

    public Store(KeyValues values, Migration migration, Consumer<Phrase> notices) {
        storage = new SafeStorage(values, notices);
        this.migration = migration;
        games = collection("games");
        studies = collection("studies");
        mistakes = collection("mistakes");
        reviews = collection("reviews");
        refresh();
    }

    public Entries games() {
        return games;
    }

    public Entries studies() {
        return studies;
    }

    public Entries mistakes() {
        return mistakes;
    }

    public Entries reviews() {
        return reviews;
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
        if (edits != null || editing) {
            changes.run();
            return;
        }
        refresh();
        String before = root.toString();
        List<Runnable> made = new ArrayList<>();
        edits = made;
        try {
            changes.run();
        } finally {
            edits = null;
        }
        // A write that changes nothing would wake the other tabs, which might answer in kind.
        String after = root.toString();
        if (!after.equals(before)) {
            journal.add(root, after.hashCode(), made);
            rootSaved = false;
        }
        save();
    }

    /** Whether everything would outlast a reload. */
    public boolean isSaved() {
        boolean saved = rootSaved;
        for (Entries entries : collections.values()) {
            saved &= !entries.hasUnsaved();
        }
        return saved;
    }

    /** What the player should know about their data for as long as it holds; usually nothing. */
    public Phrase warning() {
        if (newer) {
            return Phrase.of("store.newer");
        }
        if (!isSaved()) {
            return Phrase.of("store.unsaved");
        }
        return storage.isNearlyFull() ? Phrase.of("store.nearlyFull") : Phrase.NONE;
    }

    /** Sets what runs after each attempt to save, which may have changed the {@link #warning}. */
    public void onSave(Runnable listener) {
        afterSave = listener;
    }

    /** Saves what waits in memory, if there is room now. */
    public void retry() {
        if (isSaved()) {
            reportSave();
        } else {
            together(() -> {});
        }
    }

    /** Asks the browser not to clear the data. Firefox asks the player, so wait until there is something to lose. */
    public void keep() {
        storage.keep();
    }

    /** Takes in what another tab has written. */
    public void refresh() {
        String text = edits == null && !editing ? storage.get(KEY, known) : known;
        if (!Objects.equals(text, known)) {
            known = text;
            newer = false;
            storage.setLocked(false);
            whileEditing(() -> adopt(text));
        }
    }

    /** Changes whenever data comes from elsewhere: from another tab, or by an import. */
    public int revision() {
        return revision;
    }

    /** Everything, as the text of a file. */
    public String export() {
        return DataFile.write(collect(true));
    }

    /** Everything, in the form that {@link #replace} takes. */
    public Json snapshot() {
        return collect(false);
    }

    /** Refuses, with an {@link InputException}, a file that {@link #replace} could not take. */
    public Json checkImport(String text) {
        Json data = DataFile.read(text, migration);
        sections.forEach(section -> section.check(data));
        collections.forEach((name, entries) -> entries.check(data.object(name)));
        return data;
    }

    /**
     * Replaces everything by a checked file, or throws an {@link InputException} and changes nothing. Entries that do
     * not fit wait in memory, since an export of a full storage also holds what was waiting there.
     */
    public void replace(Json checked) {
        refresh();
        Json newRoot = new Json().putAll(checked);
        collections.keySet().forEach(newRoot::remove);
        Journal.restart(newRoot, root.toString().hashCode());
        String text = newRoot.toString();
        // The old entries make room first, but only if storage takes writes at all and so could take them back.
        List<Runnable> undo = new ArrayList<>();
        if (storage.set(KEY, known == null ? text : known)) {
            collections.forEach((name, entries) -> undo.add(entries.retain(checked.object(name))));
        }
        if (undo.isEmpty() || !storage.set(KEY, text)) {
            undo.forEach(Runnable::run);
            throw new InputException("data.cannotSave", "this browser cannot save it");
        }
        known = text;
        migrating = false;
        journal.forget();
        setRoot(newRoot);
        collections.forEach((name, entries) -> entries.addMissing(checked.object(name)));
        save();
        keep();
    }

    Json root() {
        return root;
    }

    /** Makes a change now, and keeps it for the journal unless it is part of another. */
    void edit(String name, Consumer<Json> change) {
        Runnable edit = () -> {
            Json content = root.object(name);
            change.accept(content);
            root.put(name, content);
        };
        together(() -> {
            if (edits != null && !editing) {
                edits.add(edit);
            }
            whileEditing(edit);
        });
    }

    private Entries collection(String name) {
        Entries entries = new Entries(name, storage, this::retry);
        collections.put(name, entries);
        return entries;
    }

    private Json collect(boolean checked) {
        refresh();
        Json data = new Json().putAll(root);
        collections.forEach((name, entries) -> data.put(name, entries.all(checked)));
        return data;
    }

    private void whileEditing(Runnable work) {
        boolean before = editing;
        editing = true;
        try {
            work.run();
        } finally {
            editing = before;
        }
    }

    private void adopt(@Nullable String text) {
        if (text == null) {
            journal.forget();
        }
        Json data = text == null ? empty() : Json.parse(text);
        int version = data == null ? 0 : DataFile.version(data);
        if (data == null || version == 0) {
            setAside();
        } else if (version > DataFile.VERSION) {
            newer = true;
            storage.setLocked(true);
        } else {
            migrating = version < DataFile.VERSION;
            if (migrating) {
                migration.upgrade(data, damaged -> setAside());
                collections.forEach((name, entries) -> {
                    entries.addMissing(data.object(name));
                    data.remove(name);
                });
            }
            setRoot(data);
            rootSaved = !journal.redoLost(root) && !migrating;
            save();
        }
    }

    private void setRoot(Json data) {
        revision++;
        root = data;
        rootSaved = true;
        sections.forEach(this::dropIfDamaged);
    }

    private void dropIfDamaged(Section section) {
        try {
            section.check(root);
        } catch (InputException damaged) {
            root.remove(section.name());
            setAside();
        }
    }

    private void setAside() {
        if (known != null && !storage.setAside(known)) {
            storage.setLocked(true);
        }
    }

    /** The object comes last. It refers to games, and during a migration it is the only place that has every entry. */
    private void save() {
        boolean flushed = true;
        for (Entries entries : collections.values()) {
            flushed &= entries.flush();
        }
        if (!rootSaved && (migrating ? flushed : !games.hasUnsaved())) {
            String text = root.toString();
            rootSaved = storage.set(KEY, text);
            known = rootSaved ? text : known;
            migrating &= !rootSaved;
        }
        if (isSaved()) {
            journal.saved();
        }
        reportSave();
    }

    private void reportSave() {
        storage.checkRoom();
        afterSave.run();
    }

    private static Json empty() {
        return new Json().put("version", DataFile.VERSION);
    }
}
