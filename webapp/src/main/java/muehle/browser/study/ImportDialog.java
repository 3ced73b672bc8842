package muehle.browser.study;

import muehle.app.study.Import;
import muehle.browser.dom.Dialog;
import muehle.browser.dom.El;
import muehle.browser.dom.Files;
import muehle.browser.dom.Ui;
import muehle.engine.record.RecordReader;
import org.jspecify.annotations.Nullable;

/** Takes a pasted text or a file, and says what is wrong with it or offers its games. */
final class ImportDialog {
    private final StudyScreens screens;
    private final Ui ui;
    private final Import importer;

    /** Outlives the dialog, so that a refused text is still there to be mended. */
    private final El field = El.of("textarea", "code").attr("rows", "6").attr("spellcheck", false);

    private final El refusal = El.of("p", "refusal").attr("role", "alert");
    private final El choices = El.div("choices");
    private @Nullable Dialog dialog;

    ImportDialog(StudyScreens screens) {
        this.screens = screens;
        ui = screens.ui;
        importer = screens.study.importer();
    }

    void open() {
        if (dialog != null) {
            return;
        }
        refusal.text("");
        choices.set();
        El chooser = Files.chooser(RecordReader.MOST_BYTES, this::read);
        dialog = ui.dialog("nav.import").onClose(() -> dialog = null);
        dialog.add(
                        El.of("label", "stacked", ui.text("span", "import.text"), field),
                        ui.text("p", "import.forms").flag("note", true),
                        El.div(
                                "buttons",
                                chooser,
                                screens.button(
                                        "import.file",
                                        "choose-file",
                                        () -> chooser.node().click()),
                                screens.button("import.read", "confirm", () -> offer(importer.read(field.value())))
                                        .flag("primary", true)),
                        refusal,
                        choices)
                .open();
        field.focus();
    }

    void read(byte[] file) {
        offer(importer.read(file));
    }

    private void offer(boolean opened) {
        conclude(opened);
        choices.set();
        if (importer.choices() > 0) {
            El list = new Pages(ui, importer.choices(), this::choice).element();
            choices.add(ui.text("p", "import.choose", importer.choices()).attr("id", "choose"), list);
            Pages.focusWithin(list.attr("role", "group").attr("aria-labelledby", "choose"));
        }
    }

    private El choice(int index) {
        El button = El.of("button", "entry", El.of("b", "score").text(index + 1 + " "))
                .add(El.of("span").text(ui.texts().say(importer.describe(index))))
                .attr("type", "button")
                .onClick(() -> conclude(importer.choose(index)));
        return El.of("li").add(button);
    }

    private void conclude(boolean opened) {
        if (opened) {
            field.value("");
            importer.reset();
            if (dialog != null) {
                dialog.close();
            }
            screens.showAnalysis();
        } else {
            open();
            refusal.text(ui.texts().say(importer.refusal())).node().scrollIntoView();
        }
    }
}
