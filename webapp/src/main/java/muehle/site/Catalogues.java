package muehle.site;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The texts under {@code i18n/}: a folder for each topic, and in it a file for each language. */
final class Catalogues {
    private static final String SUFFIX = ".json";
    private static final String HOUSE = "i18n/house/";

    private Catalogues() {}

    /** What each language calls itself, by its code and English first. */
    static Map<String, String> languages(SiteFiles statics) {
        Map<String, String> names = new TreeMap<>(
                Comparator.comparing((String code) -> !code.equals("en")).thenComparing(Comparator.naturalOrder()));
        for (String file : statics.under(HOUSE)) {
            JsonElement name = parse(statics, file).get("language.name");
            if (name == null) {
                throw new IllegalStateException("static/" + file + " has no \"language.name\"");
            }
            names.put(file.substring(HOUSE.length(), file.length() - SUFFIX.length()), name.getAsString());
        }
        return names;
    }

    /** An asset {@code i18n/LANGUAGE/TOPIC} for each language and topic. */
    static List<Asset> assets(SiteFiles statics) {
        List<Asset> assets = new ArrayList<>();
        for (String topic : statics.foldersIn("i18n/")) {
            for (String code : languages(statics).keySet()) {
                assets.add(Asset.text(
                        name(code, topic),
                        parse(statics, "i18n/" + topic + "/" + code + SUFFIX).toString()));
            }
        }
        return assets;
    }

    static String name(String language, String topic) {
        return "i18n/" + language + "/" + topic;
    }

    private static JsonObject parse(SiteFiles statics, String file) {
        String text = statics.text(file);
        try {
            return JsonParser.parseString(text).getAsJsonObject();
        } catch (JsonParseException | IllegalStateException cause) {
            throw new IllegalStateException("static/" + file + " is not a JSON object: " + cause.getMessage(), cause);
        }
    }
}
