package muehle.app.store;

import java.util.function.Consumer;
import muehle.app.json.Json;

/** One feature's object within the stored one. It has always passed its check. */
public final class Section {
    private final Store store;
    private final String name;
    private final Consumer<Json> check;

    Section(Store store, String name, Consumer<Json> check) {
        this.store = store;
        this.name = name;
        this.check = check;
    }

    /** The present content. Read it anew each time: another tab or an import may replace it. */
    public Json read() {
        return store.root().object(name);
    }

    /** Changes the newest content in place, and saves. */
    public void update(Consumer<Json> change) {
        store.together(() -> {
            Json content = read();
            change.accept(content);
            store.put(name, content);
        });
    }

    String name() {
        return name;
    }

    void check(Json root) {
        if (root.has(name)) {
            check.accept(root.object(name));
        }
    }
}
