package muehle.browser.screens;

import muehle.app.link.Link;
import muehle.app.play.Match;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.browser.shell.Shell;
import muehle.engine.rules.Game;

/** Gives the markup that puts the present position on another page. */
public final class EmbedDialog {
    private EmbedDialog() {}

    /** For the position on the board, or else that of the game being played. */
    public static void open(Shell shell) {
        Match match = shell.app().play().match();
        Game onBoard = shell.stage().game();
        Game game = onBoard != null ? onBoard : match.game();
        open(shell, match.linkTo(Game.from(game.rules(), game.position())));
    }

    public static void open(Shell shell, Link target) {
        Ui ui = shell.ui();
        Link link = target.with("lang", ui.texts().language()).with("embed", "1");
        String snippet = "<iframe src=\"" + escape(shell.address(link)) + "\" title=\""
                + escape(ui.texts().get("title"))
                + "\" width=\"420\" height=\"600\" style=\"border:0;max-width:100%\" sandbox=\"allow-scripts\"></iframe>";
        El field = El.of("textarea", "code")
                .attr("readonly", "readonly")
                .attr("rows", "7")
                .attr("aria-label", ui.texts().get("embed.code"))
                .value(snippet);
        El outcome = El.of("p", "note");
        El copy = ui.copyButton(snippet, outcome);
        ui.dialog("nav.embed")
                .add(ui.text("p", shell.address(link).startsWith("http") ? "embed.about" : "embed.aboutLocal"))
                .add(
                        field,
                        El.div("buttons", outcome, copy.flag("primary", true).attr("data-action", "copy")))
                .open();
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("\"", "&quot;");
    }
}
