package muehle.app.train;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import muehle.app.port.Resources;
import muehle.app.text.Phrase;
import muehle.engine.rules.InputException;

/** A data file that is loaded when first needed. Whatever goes wrong is told on the board. */
final class LazyFile<T> {
    private final Resources resources;
    private final String name;
    private final Function<String, List<T>> parser;
    private final Consumer<Phrase> clear;
    private List<T> entries = new ArrayList<>();
    private Runnable wish = () -> {};
    private boolean loading;

    /** {@code clear} empties the board: with no reason while the file loads, or else with what went wrong. */
    LazyFile(Resources resources, String name, Function<String, List<T>> parser, Consumer<Phrase> clear) {
        this.resources = resources;
        this.name = name;
        this.parser = parser;
        this.clear = clear;
    }

    /** Empty until the file has loaded. */
    List<T> entries() {
        return entries;
    }

    /** Runs an action once the entries are there. Of several that wait, only the last is still wanted. */
    void whenLoaded(Runnable action) {
        wish = action;
        if (!entries.isEmpty()) {
            guarded(action);
        } else if (!loading) {
            loading = true;
            clear.accept(Phrase.NONE);
            resources.load(name, this::arrived, () -> {
                loading = false;
                clear.accept(Phrase.of("learn.missing"));
            });
        }
    }

    /** Tries again what was last wanted. */
    void again() {
        whenLoaded(wish);
    }

    private void arrived(String text) {
        loading = false;
        guarded(() -> {
            entries = parser.apply(text);
            wish.run();
        });
    }

    private void guarded(Runnable action) {
        try {
            action.run();
        } catch (InputException damaged) {
            clear.accept(Phrase.of("learn.broken", Phrase.cause(damaged)));
        }
    }
}
