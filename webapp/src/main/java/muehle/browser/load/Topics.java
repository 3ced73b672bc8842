package muehle.browser.load;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import muehle.app.json.Json;
import muehle.app.text.Texts;
import muehle.browser.platform.Browser;

/** Loads texts and styles topic by topic, as screens and games need them. */
public final class Topics {
    private final Texts texts;
    private final List<String> loaded = new ArrayList<>();

    public Topics(Texts texts) {
        this.texts = texts;
    }

    /**
     * Makes the texts speak a language, about these topics and all earlier ones. A topic need not exist. It calls
     * exactly one of the three callbacks, now or later.
     *
     * @param stillWanted asked just before anything changes; if not, or if another request has ended
     * meanwhile, {@code overtaken} runs
     */
    public void load(
            String language,
            List<String> topics,
            BooleanSupplier stillWanted,
            Runnable ready,
            Runnable overtaken,
            Runnable failed) {
        List<String> all = new ArrayList<>(loaded);
        for (String topic : topics) {
            if (!all.contains(topic)) {
                all.add(topic);
            }
        }
        if (all.size() == loaded.size() && language.equals(texts.language())) {
            ready.run();
            return;
        }
        List<String> assets = new ArrayList<>();
        for (String topic : all) {
            assets.add(catalogue(topic, language));
            assets.add("style-" + topic);
        }
        assets.removeIf(name -> !Assets.exists(name));
        Runnable arrived = () -> {
            boolean current = stillWanted.getAsBoolean() && all.containsAll(loaded);
            (!current ? overtaken : use(language, all) ? ready : failed).run();
        };
        new Assets(percent -> {}, arrived, failure -> failed.run()).load(assets);
    }

    private boolean use(String language, List<String> topics) {

        Json entries = new Json();
        for (String topic : topics) {
            String name = catalogue(topic, language);
            Json part = Assets.exists(name) ? Json.parse(Assets.text(name)) : new Json();
            if (part == null) {
                return false;
            }
            entries.putAll(part);
        }
        texts.use(language, entries, Browser.pluralForms(language));
        loaded.clear();
        loaded.addAll(topics);
        return true;
    }

    private static String catalogue(String topic, String language) {
        return "i18n/" + language + "/" + topic;
    }
}
