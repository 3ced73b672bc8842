package muehle.site;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.util.Comparator;
import java.util.SortedMap;
import java.util.TreeMap;

/** The texts of each language that has files under {@code i18n/}. */
final class Catalogues {
    private static final String SUFFIX = ".json";
    private static final Comparator<String> ENGLISH_FIRST =
            Comparator.comparing((String code) -> !code.equals("en")).thenComparing(Comparator.naturalOrder());

    private Catalogues() {}

    /** The catalogues by language code, English first. */
    static SortedMap<String, JsonObject> read(SiteFiles statics) {
        SortedMap<String, JsonObject> catalogues = new TreeMap<>(ENGLISH_FIRST);
        for (String file : statics.under("i18n/")) {
            if (file.endsWith(SUFFIX)) {
                String code = file.substring(file.lastIndexOf('/') + 1, file.length() - SUFFIX.length());
                catalogues
                        .computeIfAbsent(code, language -> new JsonObject())
                        .asMap()
                        .putAll(parse(statics, file).asMap());
            }
        }
        return catalogues;
    }

    /** What the language calls itself. */
    static String name(String code, JsonObject catalogue) {
        JsonElement name = catalogue.get("language.name");
        if (name == null) {
            throw new IllegalStateException("static/i18n/" + code + SUFFIX + " has no \"language.name\"");
        }
        return name.getAsString();
    }

    private static JsonObject parse(SiteFiles statics, String file) {
        try {
            return JsonParser.parseString(statics.text(file)).getAsJsonObject();
        } catch (JsonParseException | IllegalStateException cause) {
            throw new IllegalStateException("static/" + file + " is not a JSON object: " + cause.getMessage(), cause);
        }
    }
}
