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

    /**
     * Changes the newest content in place, and saves. If another tab writes in the same instant, {@code change} runs
     * again on that tab's content. So it must read what it builds on itself, capture only values that stay as they
     * are, and do nothing but change this section and update others.
     */
    public void update(Consumer<Json> change) {
        store.edit(name, change);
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
