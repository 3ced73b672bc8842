package muehle.site;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.ParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import muehle.app.text.Texts;

/** The texts of the page: {@code static/i18n} has one file for each language. */
final class Translations {
    private static final String FOLDER = "i18n/";
    private static final String SUFFIX = ".json";

    /** Help's items, plans, and lessons and endgames but for titles: only for a view that {@code hasExplanations}. */
    private static final String EXPLANATION =
            "(.*/)?(help\\.\\w+\\.\\d.*|lesson\\..*(?<!\\.title)|endgames\\.(?!\\dv\\d$).*|openings\\.plan\\..*)";

    /** By language code, English first. */
    private final Map<String, JsonObject> byLanguage = new TreeMap<>(
            Comparator.comparing((String code) -> !code.equals("en")).thenComparing(Comparator.naturalOrder()));

    Translations(SiteFiles statics) {
        for (String file : statics.under(FOLDER)) {
            byLanguage.put(file.substring(FOLDER.length(), file.length() - SUFFIX.length()), parse(statics, file));
        }
    }

    /** One text in each language, by its code. */
    JsonObject inEachLanguage(String key) {
        JsonObject translated = Json.object();
        byLanguage.forEach((code, texts) -> translated.add(code, texts.getString(key, key)));
        return translated;
    }

    /** The assets {@code i18n/LANGUAGE} and {@code explanations/LANGUAGE}, which share out each language's texts. */
    List<Asset> assets() {
        List<Asset> assets = new ArrayList<>();
        byLanguage.forEach((code, texts) -> {
            JsonObject common = Json.object();
            JsonObject explanations = Json.object();
            for (JsonObject.Member text : texts) {
                (text.getName().matches(EXPLANATION) ? explanations : common).add(text.getName(), text.getValue());
            }
            assets.add(Asset.text(FOLDER + code, common.toString()));
            assets.add(Asset.text("explanations/" + code, explanations.toString()));
        });
        return assets;
    }

    private static JsonObject parse(SiteFiles statics, String file) {
        try {
            JsonObject texts = Json.parse(statics.text(file)).asObject();
            if (texts.get("language.name") == null) {
                throw new IllegalStateException("static/" + file + " has no \"language.name\"");
            }
            return texts;
        } catch (ParseException | UnsupportedOperationException cause) {
            throw new IllegalStateException("static/" + file + " is not a JSON object: " + cause.getMessage(), cause);
        }
    }

    List<String> languages() {
        return List.copyOf(byLanguage.keySet());
    }

    /** One language's texts, as the page would say them. */
    Texts texts(String language) {
        Texts texts = new Texts(key -> {
            throw new IllegalStateException("There is no text for " + key);
        });
        muehle.app.json.Json entries = muehle.app.json.Json.parse(String.valueOf(byLanguage.get(language)));
        texts.use(language, Objects.requireNonNull(entries), count -> "other");
        return texts;
    }
}
