package muehle.browser.study;

import java.util.HashMap;
import java.util.Map;
import muehle.app.link.Link;
import muehle.app.study.Subject;
import muehle.browser.dom.Dialog;
import muehle.browser.dom.El;
import muehle.browser.dom.Files;
import muehle.browser.dom.Ui;
import muehle.engine.record.GameRecord;
import muehle.engine.record.Pgn;
import muehle.engine.rules.Game;
import org.jspecify.annotations.Nullable;

/** A game as links and as PGN, to copy or download. */
final class ShareDialog {
    private final StudyScreens screens;
    private final Ui ui;
    private final El outcome = El.of("p", "note");

    private ShareDialog(StudyScreens screens) {
        this.screens = screens;
        ui = screens.ui;
    }

    /** Opens the dialog; {@code shown} gives the position, unless that is the game's last. */
    static void open(StudyScreens screens, Subject subject, @Nullable Game shown) {
        new ShareDialog(screens).show(subject, shown == null ? subject.record().game() : shown);
    }

    private void show(Subject subject, Game shown) {
        GameRecord record = subject.record();
        Map<String, String> tags = new HashMap<>(record.tags());
        if (subject.time() > 0) {
            tags.put("Date", Dates.tag(subject.time()));
        }
        String pgn = Pgn.write(new GameRecord(record.game(), tags, record.comments()));
        String name = subject.time() > 0 ? "muehle-" + Dates.tag(subject.time()).replace('.', '-') : "muehle";
        Dialog dialog = ui.dialog("share.open");
        // A link is a game of ours, which cannot go on after a draw.
        if (record.game().ignoredDrawAt() < 0) {
            dialog.add(link(
                    "game", Link.to(record.game()).with("opponent", "human").with("view", "analysis")));
        }
        Link position = Link.to(Game.from(shown.rules(), shown.position()));
        El download = screens.button(
                "share.download", "download", () -> Files.download(name + ".pgn", "application/x-chess-pgn", pgn));
        dialog.add(link("position", position))
                .add(labelled("pgn", El.of("textarea", "code").attr("rows", "6"), pgn))
                .add(El.div("buttons", copy("pgn", pgn), download.flag("primary", true)), outcome)
                .open();
    }

    private El link(String what, Link link) {
        String address = screens.shell.address(link);
        return El.div("copy-row", labelled(what, El.of("input", "code"), address), copy(what, address));
    }

    private El labelled(String what, El field, String text) {
        field.attr("readonly", "readonly").attr("data-share", what).value(text);
        return El.of("label", "stacked", ui.text("span", "share." + what), field);
    }

    private El copy(String what, String text) {
        String label = ui.texts().get("share." + what);
        return ui.copyButton(text, outcome)
                .attr("data-action", "copy-" + what)
                .attr("aria-label", ui.texts().get("copy.action") + ": " + label);
    }
}
