package muehle.browser.shell;

import java.util.ArrayList;
import java.util.List;
import muehle.app.json.Json;
import muehle.app.port.Resources;
import muehle.app.store.Setting;
import muehle.app.store.Settings;
import muehle.app.text.Phrase;
import muehle.app.text.Texts;
import muehle.browser.dom.El;
import muehle.browser.platform.Browser;
import muehle.engine.notation.Words;

/** Keeps the page's theme and language in step with the settings. */
public final class Appearance {
    private final Shell shell;
    private final Settings settings;
    private final List<String> languages;
    private final Runnable onFirstDraw;
    private String wanted = "";
    private boolean drawn;

    public Appearance(Shell shell, Runnable onFirstDraw) {
        this.shell = shell;
        this.settings = shell.app().settings();
        this.languages = codes(shell.resources());
        this.onFirstDraw = onFirstDraw;
    }

    /** The codes of the site's catalogues. */
    public static List<String> codes(Resources resources) {
        List<String> codes = new ArrayList<>();
        for (Resources.Language language : resources.languages()) {
            codes.add(language.code());
        }
        return codes;
    }

    /** Applies the settings now and after each change; the page is drawn as soon as it has a catalogue. */
    public void start() {
        settings.onChange(this::apply);
        apply();
    }

    private void apply() {
        String theme = settings.get(Setting.THEME);
        El.root()
                .attr("data-theme", theme.equals("auto") ? "" : theme)
                .attr("data-embed", shell.app().links().isEmbedded() ? "1" : "");
        String language =
                Texts.choose(Words.split(settings.get(Setting.LANGUAGE) + " " + Browser.languages()), languages);
        if (!language.equals(wanted)) {
            wanted = language;
            load(language);
        }
        shell.stage().refresh();
    }

    private void load(String language) {
        String asked = wanted;
        shell.resources()
                .load(
                        "i18n/" + language,
                        text -> {
                            if (asked.equals(wanted)) {
                                use(language, text);
                            }
                        },
                        () -> fail(language));
    }

    private void use(String language, String text) {
        Json catalogue = Json.parse(text);
        if (catalogue == null) {
            fail(language);
            return;
        }
        shell.ui().texts().use(language, catalogue, Browser.pluralForms(language));
        El.root().attr("lang", language);
        shell.draw();
        if (!drawn) {
            drawn = true;
            onFirstDraw.run();
        }
    }

    private void fail(String language) {
        shell.notices().show(Phrase.of("language.missing"));
        if (drawn) {
            wanted = shell.ui().texts().language();
        } else if (!language.equals(languages.get(0))) {
            load(languages.get(0));
        }
    }
}
