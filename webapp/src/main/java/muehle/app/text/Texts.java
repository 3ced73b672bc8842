package muehle.app.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import muehle.app.json.Json;

/** Words phrases in the language in use. */
public final class Texts {
    private String language = "en";
    private Json catalogue = new Json();
    private List<String> prefixes = new ArrayList<>();
    private IntFunction<String> pluralForm = count -> "other";

    /**
     * Changes the language.
     *
     * @param forms gives a count's plural category in that language, such as {@code one} or {@code other}
     */
    public void use(String code, Json entries, IntFunction<String> forms) {
        language = code;
        catalogue = entries;
        pluralForm = forms;
    }

    /** The first of the wanted tags, such as {@code de-CH}, whose language is on offer; else the first on offer. */
    public static String choose(List<String> wanted, List<String> offered) {
        for (String tag : wanted) {
            for (String code : offered) {
                if (tag.equals(code) || tag.startsWith(code + "-")) {
                    return code;
                }
            }
        }
        return offered.get(0);
    }

    public String language() {
        return language;
    }

    /** From now on, an entry {@code GAME/KEY} or else {@code FAMILY/KEY} stands in for {@code KEY}. */
    public void speakOf(String game, String family) {
        prefixes = Arrays.asList(game + "/", family + "/");
    }

    /** The entry that stands for a key in the game being spoken of. */
    public String entry(String key) {
        for (String prefix : prefixes) {
            if (catalogue.has(prefix + key)) {
                return prefix + key;
            }
        }
        return key;
    }

    public boolean has(String key) {
        return catalogue.has(entry(key));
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
            String words = words(part);
            if (!words.isEmpty()) {
                text.append(text.length() == 0 ? "" : phrase.separator()).append(words);
            }
        }
        return text.toString();
    }

    /** A missing key shows as itself, which is ugly and therefore gets noticed. */
    private String template(Phrase phrase) {
        String key = phrase.key();
        if (!phrase.arguments().isEmpty() && phrase.arguments().get(0) instanceof Integer n && has(key + ".other")) {
            String form = key + "." + pluralForm.apply(n);
            return catalogue.text(entry(has(form) ? form : key + ".other"));
        }
        return has(key) ? catalogue.text(entry(key)) : key;
    }

    private String filled(String template, List<?> arguments) {
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < template.length(); at++) {
            boolean isPlaceholder = template.charAt(at) == '{' && template.startsWith("}", at + 2);
            int index = isPlaceholder ? template.charAt(at + 1) - '0' : -1;
            if (index >= 0 && index < arguments.size()) {
                text.append(words(arguments.get(index)));
                at += 2;
            } else {
                text.append(template.charAt(at));
            }
        }
        return text.toString();
    }

    private String words(Object argument) {
        return argument instanceof Phrase phrase ? say(phrase) : argument.toString();
    }
}
