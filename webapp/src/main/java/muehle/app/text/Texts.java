package muehle.app.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import muehle.app.json.Json;

/** Translates phrases into the current language. */
public final class Texts {
    private final Consumer<String> onMissing;
    private String language = "en";
    private Json translations = new Json();
    private List<String> prefixes = new ArrayList<>();
    /** The answers of {@link #entry}, which every text needs and which are slow to work out. */
    private final Map<String, String> applying = new HashMap<>();

    private IntFunction<String> pluralForm = count -> "other";

    /** Texts that tell {@code onMissing} of each key that they have to show for want of a translation. */
    public Texts(Consumer<String> onMissing) {
        this.onMissing = onMissing;
    }

    /**
     * Changes the language.
     *
     * @param forms gives a count's plural category in that language, such as {@code one} or {@code other}
     */
    public void use(String code, Json entries, IntFunction<String> forms) {
        language = code;
        translations = entries;
        pluralForm = forms;
        applying.clear();
    }

    /** Adds further entries in the same language. */
    public void add(Json entries) {
        translations.putAll(entries);
        applying.clear();
    }

    /** The first of the wanted tags, such as {@code de-CH}, whose language is available; else the first available. */
    public static String choose(List<String> wanted, List<String> available) {
        for (String tag : wanted) {
            for (String code : available) {
                if (tag.equals(code) || tag.startsWith(code + "-")) {
                    return code;
                }
            }
        }
        return available.get(0);
    }

    public String language() {
        return language;
    }

    /** From now on, an entry {@code GAME/KEY} or else {@code BOARD_TYPE/KEY} overrides {@code KEY}. */
    public void useGame(String game, String boardType) {
        usePrefixes(Arrays.asList(game + "/", boardType + "/"));
    }

    /** Says a phrase in the words of a game that need not be the current one. */
    public String sayIn(String game, String boardType, Phrase phrase) {
        List<String> current = prefixes;
        useGame(game, boardType);
        String text = say(phrase);
        usePrefixes(current);
        return text;
    }

    private void usePrefixes(List<String> wanted) {
        if (!wanted.equals(prefixes)) {
            prefixes = wanted;
            applying.clear();
        }
    }

    /** The key of the entry that applies in the current game. */
    public String entry(String key) {
        return applying.computeIfAbsent(key, this::find);
    }

    private String find(String key) {
        for (String prefix : prefixes) {
            if (translations.has(prefix + key)) {
                return prefix + key;
            }
        }
        return key;
    }

    public boolean has(String key) {
        return translations.has(entry(key));
    }

    /** Short for {@code say(Phrase.of(key, arguments))}. */
    public String get(String key, Object... arguments) {
        return say(Phrase.of(key, arguments));
    }

    public String say(Phrase phrase) {
        if (phrase.key().isEmpty()) {
            return joined(phrase);
        }
        return phrase.arguments().isEmpty() ? template(phrase) : filled(template(phrase), phrase.arguments());
    }

    private String joined(Phrase phrase) {
        StringBuilder text = new StringBuilder();
        for (Object part : phrase.arguments()) {
            String formatted = format(part);
            if (!formatted.isEmpty()) {
                text.append(text.length() == 0 ? "" : phrase.separator()).append(formatted);
            }
        }
        return text.toString();
    }

    private String template(Phrase phrase) {
        String key = phrase.key();
        if (!phrase.arguments().isEmpty() && phrase.arguments().get(0) instanceof Integer n && has(key + ".other")) {
            String form = key + "." + pluralForm.apply(n);
            return translations.text(entry(has(form) ? form : key + ".other"));
        }
        if (!has(key)) {
            onMissing.accept(key);
            return key;
        }
        return translations.text(entry(key));
    }

    private String filled(String template, List<?> arguments) {
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < template.length(); at++) {
            boolean isPlaceholder = template.charAt(at) == '{' && template.startsWith("}", at + 2);
            int index = isPlaceholder ? template.charAt(at + 1) - '0' : -1;
            if (index >= 0 && index < arguments.size()) {
                text.append(format(arguments.get(index)));
                at += 2;
            } else {
                text.append(template.charAt(at));
            }
        }
        return text.toString();
    }

    /** A plain {@code toString()} would make TeaVM keep that method of every class in the bundle. */
    private String format(Object argument) {
        if (argument instanceof Phrase phrase) {
            return say(phrase);
        }
        return argument instanceof Integer number ? Integer.toString(number) : (String) argument;
    }
}
