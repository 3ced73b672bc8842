package muehle.browser.play;

import java.util.ArrayList;
import java.util.List;
import muehle.app.play.TimeControl;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;

/** The choice of a clock: none, a usual time control, or one's own. */
final class ClockField {
    private static final String CUSTOM = "custom";

    private final Ui ui;
    private final El select;
    private final El minutes;
    private final El increment;
    private final El numbers;
    private final El error = El.of("p", "warning").attr("aria-live", "polite");

    ClockField(Ui ui, TimeControl first, Runnable changed) {
        this.ui = ui;
        List<String> choices = new ArrayList<>(TimeControl.PRESETS);
        choices.add(CUSTOM);
        minutes = number("minutes", first.isOn() ? first.minutes() : 10);
        increment = number("increment", first.increment());
        numbers = El.div(
                "terms",
                RuleRows.labelled(ui, "table.clock.minutes", minutes),
                RuleRows.labelled(ui, "table.clock.increment", increment),
                error);
        select = ui.select("table.clock", choices, this::label, value -> {
                    numbers.shown(value.equals(CUSTOM));
                    changed.run();
                })
                .attr("data-setting", "clock")
                .value(choices.contains(first.text()) ? first.text() : CUSTOM);
        numbers.shown(isCustom()).on("input", event -> error.text(""));
    }

    El element() {
        return El.div("terms", RuleRows.labelled(ui, "table.clock", select), numbers);
    }

    boolean isOn() {
        return isCustom() || value().isOn();
    }

    TimeControl value() {
        return TimeControl.parse(
                isCustom() ? minutes.value().trim() + "+" + increment.value().trim() : select.value());
    }

    /** False if the numbers make no time control, which the player is told. */
    boolean check() {
        if (isOn() == value().isOn()) {
            return true;
        }
        error.text(ui.texts().get("table.clock.limits", TimeControl.LIMIT));
        (TimeControl.parse(minutes.value().trim() + "+0").isOn() ? increment : minutes).focus();
        return false;
    }

    private boolean isCustom() {
        return select.value().equals(CUSTOM);
    }

    private String label(String choice) {
        TimeControl control = TimeControl.parse(choice);
        return control.isOn()
                ? ui.texts().get("table.clock.preset", control.minutes(), control.increment())
                : ui.texts().get("table.clock." + choice);
    }

    private static El number(String name, int value) {
        return El.of("input", "number")
                .attr("inputmode", "numeric")
                .attr("autocomplete", "off")
                .attr("data-setting", name)
                .value("" + value);
    }
}
