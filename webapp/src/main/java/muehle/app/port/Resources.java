package muehle.app.port;

import java.util.List;
import java.util.function.Consumer;

/** The site's texts that load on demand, by name: {@code i18n/de} has German texts as JSON. */
public interface Resources {
    /** Calls exactly one of the two callbacks, now or later. */
    void load(String name, Consumer<String> loaded, Runnable failed);

    /** The languages that have a translation file, English first. */
    List<Language> languages();

    /** A language's code, such as {@code de}, and its own {@code language.name}. */
    record Language(String code, String name) {}
}
