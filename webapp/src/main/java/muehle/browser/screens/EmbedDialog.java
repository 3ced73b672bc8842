package muehle.browser.screens;

import muehle.app.link.Link;
import muehle.app.play.Match;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.browser.platform.Browser;
import muehle.engine.game.State;
import org.jspecify.annotations.Nullable;

/** Gives the markup that puts the present position on another page. */
public final class EmbedDialog {
    private EmbedDialog() {}

    /** The lesson or puzzle of the address, or the position on the board, or else that of the match. */
    public static Link target(Link address, @Nullable State onBoard, Match match) {
        if (address.has("puzzle") || address.has("lesson")) {
            return address.only("game puzzle lesson");
        }
        return Link.to((onBoard != null ? onBoard : match.game()).withoutHistory())
                .with(match.seats().link());
    }

    public static void open(Ui ui, Link target) {
        Link link = target.with("lang", ui.texts().language()).with("embed", "1");
        String snippet = "<iframe src=\"" + escape(Browser.address(link)) + "\" title=\""
                + escape(ui.texts().say(target.gameId().label()))
                + "\" width=\"420\" height=\"600\" style=\"border:0;max-width:100%\" sandbox=\"allow-scripts\"></iframe>";
        El field = El.of("textarea", "code")
                .attr("readonly", "readonly")
                .attr("rows", "7")
                .attr("aria-label", ui.texts().get("embed.code"))
                .value(snippet);
        El outcome = El.of("p", "note");
        El copy = ui.copyButton(snippet, outcome);
        ui.dialog("nav.embed")
                .add(ui.text("p", Browser.address(link).startsWith("http") ? "embed.about" : "embed.aboutLocal"))
                .add(
                        field,
                        El.div("buttons", outcome, copy.flag("primary", true).attr("data-action", "copy")))
                .open();
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("\"", "&quot;");
    }
}
