package muehle.browser.page;

import java.util.ArrayList;
import java.util.List;
import muehle.app.App;
import muehle.app.json.Json;
import muehle.app.port.Resources;
import muehle.app.settings.Setting;
import muehle.app.text.Phrase;
import muehle.app.text.Texts;
import muehle.browser.dom.El;
import muehle.browser.platform.Browser;
import muehle.browser.shell.Notices;
import org.teavm.jso.JSBody;

/** Keeps the texts in the language of the settings. If that cannot be loaded, they stay in the one they were in. */
final class Language {
    private final App app;
    private final Texts texts;
    private final Notices notices;
    private final Resources resources;
    private final List<String> offered;
    private final List<Runnable> waiting = new ArrayList<>();
    private boolean hasTranslations;
    private boolean needsExplanations;
    private boolean hasExplanations;

    /** A language that could not be loaded, and is passed over until another is chosen. */
    private String missing = "";

    Language(App app, Texts texts, Notices notices, Resources resources, List<String> offered) {
        this.app = app;
        this.texts = texts;
        this.notices = notices;
        this.resources = resources;
        this.offered = offered;
    }

    /** Whether the translations that the settings ask for are yet to be loaded. */
    boolean isStale() {
        return !hasTranslations || !wanted().equals(texts.language());
    }

    /** Says whether {@link #whenLoaded} must also wait for the texts of Help and the lessons. */
    void needExplanations(boolean needed) {
        needsExplanations = needed;
    }

    /** Runs an action once the texts are in the right language, which is usually at once. */
    void whenLoaded(Runnable action) {
        waiting.add(action);
        if (waiting.size() == 1) {
            update();
        }
    }

    private void update() {
        String language = wanted();
        boolean lacksExplanations = needsExplanations && !hasExplanations;
        El.root().attr("data-loading", isStale() || lacksExplanations ? "true" : "");
        if (isStale()) {
            resources.load("i18n/" + language, json -> receive(language, json), () -> fail(language));
        } else if (lacksExplanations) {
            resources.load("explanations/" + language, this::receiveExplanations, () -> receiveExplanations(""));
        } else {
            List<Runnable> actions = new ArrayList<>(waiting);
            waiting.clear();
            actions.forEach(Runnable::run);
        }
    }

    private void receive(String language, String json) {
        Json translations = Json.parse(json);
        if (translations == null) {
            fail(language);
            return;
        }
        if (language.equals(wanted())) {
            texts.use(language, translations, Browser.pluralForms(language));
            hasTranslations = true;
            hasExplanations = false;
        }
        update();
    }

    private void receiveExplanations(String json) {
        Json explanations = Json.parse(json);
        if (explanations != null) {
            texts.add(explanations);
            hasExplanations = true;
        } else if (needsExplanations) {
            waiting.clear();
            notices.show(Phrase.of("learn.missing"));
            app.links().retreat();
            return;
        }
        update();
    }

    private void fail(String language) {
        if (language.equals(texts.language())) {
            // Not even the default language has loaded.
            El.root().attr("data-loading", "");
            showStartFailure();
        } else {
            missing = language;
            notices.add(Phrase.of("language.missing"), "", () -> {});
            update();
        }
    }

    private String wanted() {
        List<String> preferred = new ArrayList<>(List.of(app.settings().get(Setting.LANGUAGE)));
        preferred.addAll(Browser.languages());
        String chosen = Texts.choose(preferred, offered);
        if (!missing.isEmpty() && !chosen.equals(missing)) {
            missing = "";
            notices.clear();
        }
        return missing.isEmpty() ? chosen : texts.language();
    }

    /** The message is part of {@code index.html}, and so needs no translations. */
    @JSBody(script = "muehleSite.fail();")
    private static native void showStartFailure();
}
