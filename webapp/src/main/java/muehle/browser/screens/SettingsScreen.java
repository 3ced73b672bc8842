package muehle.browser.screens;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import muehle.app.App;
import muehle.app.json.Json;
import muehle.app.port.Resources;
import muehle.app.store.Setting;
import muehle.app.store.Settings;
import muehle.app.text.Phrase;
import muehle.browser.dom.Choice;
import muehle.browser.dom.El;
import muehle.browser.dom.Files;
import muehle.browser.dom.Ui;
import muehle.browser.shell.Screen;
import muehle.browser.shell.Shell;
import muehle.engine.rules.InputException;

/** Every setting, and the player's data as a file. */
public final class SettingsScreen implements Screen {
    /** About what a browser lets one site store. */
    private static final int LARGEST_FILE = 5_000_000;

    private final Shell shell;
    private final App app;
    private final Ui ui;
    private final Settings settings;
    private final Map<Setting, Choice> choices = new LinkedHashMap<>();
    private final El waiting = El.of("p", "note");

    public SettingsScreen(Shell shell) {
        this.shell = shell;
        this.app = shell.app();
        this.ui = shell.ui();
        this.settings = app.settings();
    }

    @Override
    public El build() {
        El chooser = Files.chooser(LARGEST_FILE, this::offerImport);
        El sheet = El.div(
                "sheet",
                ui.text("h2", "nav.settings"),
                ui.text("h3", "settings.look"),
                El.div(
                        "card rows",
                        row(Setting.LANGUAGE, languageList()),
                        choice(Setting.THEME),
                        choice(Setting.BOARD),
                        toggle(Setting.COORDINATES),
                        toggle(Setting.SOUND)),
                ui.text("h3", "settings.rules"),
                El.div(
                        "card rows",
                        toggle(Setting.FLYING).add(ui.text("p", "setting.flying.about")),
                        choice(Setting.DRAW).add(ui.text("p", "setting.draw.about"))),
                waiting.attr("aria-live", "polite"),
                ui.text("h3", "settings.data"),
                El.div(
                        "card",
                        ui.text("p", "data.about"),
                        El.div(
                                "buttons",
                                ui.button("data.export", this::export).attr("data-action", "export"),
                                ui.button("data.import", () -> chooser.node().click()),
                                chooser)));
        update();
        return sheet;
    }

    private El languageList() {
        Map<String, String> names = new LinkedHashMap<>();
        names.put("auto", ui.texts().get("setting.lang.auto"));
        for (Resources.Language language : shell.resources().languages()) {
            names.put(language.code(), language.name());
        }
        String chosen = settings.get(Setting.LANGUAGE);
        return ui.select(
                        "setting.lang",
                        new ArrayList<>(names.keySet()),
                        code -> names.getOrDefault(code, code),
                        code -> set(Setting.LANGUAGE, code))
                .attr("id", "language")
                .value(names.containsKey(chosen) ? chosen : "auto");
    }

    private El choice(Setting setting) {
        String key = "setting." + setting.key();
        Choice choice = ui.choice(key, key + ".", setting.choices(), value -> set(setting, value));
        choices.put(setting, choice);
        return row(setting, choice.press(settings.get(setting)).attr("data-setting", setting.key()));
    }

    private El toggle(Setting setting) {
        El toggle =
                ui.toggle("setting." + setting.key(), settings.isOn(setting), on -> set(setting, on ? "on" : "off"));
        return El.div("row", toggle.attr("data-setting", setting.key()));
    }

    private El row(Setting setting, El control) {
        return El.div("row", ui.text("span", "setting." + setting.key()), control);
    }

    private void set(Setting setting, String value) {
        if (Setting.ofGame().contains(setting)) {
            app.play().setRule(setting, value);
        } else {
            settings.set(setting, value);
        }
        update();
    }

    private void update() {
        for (Map.Entry<Setting, Choice> entry : choices.entrySet()) {
            entry.getValue().press(settings.get(entry.getKey()));
        }
        waiting.text(app.play().rulesWait() ? ui.texts().get("setting.nextGame") : "");
    }

    private void export() {
        Files.download("muehle-data.json", "application/json", app.store().export());
    }

    private void offerImport(byte[] file) {
        orRefuse(() -> {
            if (file.length > LARGEST_FILE) {
                throw new InputException("data.tooLarge", "it is larger than 5 MB");
            }
            Json data = app.store().checkImport(Files.utf8(file));
            ui.confirm(
                    "data.import",
                    Phrase.of("data.question"),
                    "data.replace",
                    () -> orRefuse(() -> {
                        app.importData(data);
                        shell.show("settings", this);
                        shell.notices().brief(Phrase.of("data.imported"));
                    }));
        });
    }

    private void orRefuse(Runnable step) {
        try {
            step.run();
        } catch (InputException wrong) {
            shell.notices().show(Phrase.of("data.refused", Phrase.cause(wrong)));
        }
    }
}
