package muehle.app.store;

import java.util.ArrayList;
import java.util.List;
import muehle.app.json.Json;
import muehle.engine.notation.Words;
import muehle.engine.rules.Rules;

/** The player's choices, under those that a link makes for this page alone. */
public final class Settings {
    private final Section stored;
    private final Json overrides = new Json();
    private final List<Runnable> listeners = new ArrayList<>();

    public Settings(Store store) {
        stored = store.section("settings", content -> {
            for (Setting setting : Setting.values()) {
                content.text(setting.key());
            }
        });
    }

    /** The value in force. A stored value that this version does not know reads as the default. */
    public String get(Setting setting) {
        String value = (overrides.has(setting.key()) ? overrides : stored.read()).text(setting.key());
        boolean known = setting == Setting.LANGUAGE
                ? !value.isEmpty()
                : setting.choices().contains(value);
        return known ? value : setting.choices().get(0);
    }

    public boolean isOn(Setting setting) {
        return get(setting).equals("on");
    }

    /** The rules of the next game. */
    public Rules rules() {
        return new Rules(isOn(Setting.FLYING), Words.wholeNumber(get(Setting.DRAW)));
    }

    /** The player's own choice: it is stored, and ends a link's say in the matter. */
    public void set(Setting setting, String value) {
        overrides.remove(setting.key());
        stored.update(content -> content.put(setting.key(), value));
        changed();
    }

    /** A link's choice, which is never stored; the empty text withdraws it. Call {@link #changed} after the last. */
    public void override(Setting setting, String value) {
        if (value.isEmpty()) {
            overrides.remove(setting.key());
        } else {
            overrides.put(setting.key(), value);
        }
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Tells the listeners that any setting may have changed. */
    public void changed() {
        for (Runnable listener : listeners) {
            listener.run();
        }
    }
}
