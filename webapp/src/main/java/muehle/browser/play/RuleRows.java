package muehle.browser.play;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import muehle.app.board.Narrator;
import muehle.app.text.Phrase;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.engine.game.Option;
import muehle.engine.game.RuleSet;

/** A game's optional rules in words, and the controls that choose them. */
public final class RuleRows {
    private RuleRows() {}

    /** The rules that a link spells out, in one line. */
    public static Phrase summary(RuleSet rules) {
        List<Phrase> parts = new ArrayList<>();
        rules.named().forEach(rule -> parts.add(Narrator.rule(rules, rule)));
        return Phrase.join(" · ", parts);
    }

    /** A control for each rule, with the sentence that explains it. */
    static El controls(Ui ui, RuleSet rules, BiConsumer<Option, String> choose) {
        El rows = El.div("terms");
        for (Option rule : rules.variant().options()) {
            String key = "setting." + rule.key();
            El control = rule.isSwitch()
                    ? ui.toggle(key, rules.get(rule).equals("on"), on -> choose.accept(rule, on ? "on" : "off"))
                    : ui.select(
                                    key,
                                    rule.choices(),
                                    value -> ui.texts().get(key + "." + value),
                                    value -> choose.accept(rule, value))
                            .value(rules.get(rule));
            control.attr("data-setting", rule.key());
            rows.add(El.div("", rule.isSwitch() ? control : labelled(ui, key, control), about(ui, rule)));
        }
        return rows;
    }

    /** The same for rules that are agreed, and so can only be read. */
    static El explanations(Ui ui, RuleSet rules) {
        El rows = El.div("terms");
        for (Option rule : rules.variant().options()) {
            rows.add(El.div("", El.of("strong").text(ui.texts().say(Narrator.rule(rules, rule))), about(ui, rule)));
        }
        return rows;
    }

    static El labelled(Ui ui, String key, El control) {
        return El.of("label", "term", ui.text("span", key), control);
    }

    private static El about(Ui ui, Option rule) {
        return ui.text("p", "setting." + rule.key() + ".about").flag("note", true);
    }
}
