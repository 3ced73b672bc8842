package muehle.browser.play;

import java.util.function.Supplier;
import muehle.app.board.Narrator;
import muehle.app.play.Play;
import muehle.app.play.Series;
import muehle.app.settings.Settings;
import muehle.app.text.Phrase;
import muehle.browser.dom.Dialog;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.engine.game.Option;
import muehle.engine.game.RuleSet;
import org.jspecify.annotations.Nullable;

/** Above the board: whether flying is on, which leads to all the rules; or the set and score of a match. */
public final class RulesChip {
    private final Ui ui;
    private final El button;
    private final El sets = El.of("span", "sets");
    private final El element;

    /** A chip that changes the rules of {@code play}, or without one only explains them. */
    public RulesChip(Ui ui, Supplier<RuleSet> rules, @Nullable Play play, Settings settings) {
        this.ui = ui;
        button = ui.button("settings.rules", "rules", () -> open(rules.get(), play, settings))
                .flag("chip", true)
                .attr("aria-haspopup", "dialog");
        element = El.div("", button, sets);
    }

    public El element() {
        return element;
    }

    public void show(RuleSet rules, Series series, boolean setIsOver) {
        Phrase label = Phrase.of("settings.rules");
        for (Option rule : rules.variant().options()) {
            label = rule.isSwitch() ? Narrator.rule(rules, rule) : label;
        }
        button.text(ui.texts().say(label)).shown(!rules.variant().options().isEmpty());
        int set = series.results().length() + (setIsOver ? 0 : 1);
        sets.text(ui.texts().get("sets.now", set, series.sets(), series.score()))
                .shown(series.isInSets());
    }

    private void open(RuleSet rules, @Nullable Play play, Settings settings) {
        Dialog dialog = ui.dialog("settings.rules");
        if (play == null) {
            dialog.add(RuleRows.explanations(ui, rules)).open();
            return;
        }
        El waiting = El.of("p", "warning").attr("aria-live", "polite");
        Runnable update = () -> waiting.text(play.rulesWait() ? ui.texts().get("setting.nextGame") : "");
        update.run();
        El controls = RuleRows.controls(ui, settings.rules(rules.variant()), (rule, value) -> {
            play.setRule(rule, value);
            update.run();
        });
        dialog.add(controls, waiting).open();
    }
}
