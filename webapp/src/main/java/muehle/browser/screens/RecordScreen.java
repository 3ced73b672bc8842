package muehle.browser.screens;

import muehle.app.play.Opponent;
import muehle.app.play.Records;
import muehle.app.play.Standing;
import muehle.app.play.Tally;
import muehle.app.text.Phrase;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.browser.shell.Screen;
import muehle.browser.shell.Shell;

/** The results against each level, in figures and as charts. */
public final class RecordScreen implements Screen {
    private final Shell shell;
    private final Ui ui;
    private final Records records;

    public RecordScreen(Shell shell) {
        this.shell = shell;
        this.ui = shell.ui();
        this.records = shell.app().records();
    }

    @Override
    public El build() {
        shell.app().store().refresh();
        El cards = El.div("standings");
        int games = 0;
        for (Opponent level : Opponent.values()) {
            if (level.isComputer()) {
                Standing standing = records.against(level);
                games |= standing.unaided().games() | standing.assisted().games();
                cards.add(card(level, standing));
            }
        }
        El reset =
                ui.button("record.reset", this::askToReset).flag("danger", true).attr("data-action", "reset");
        return El.div(
                "sheet",
                ui.text("h2", "nav.record"),
                ui.text("p", "record.about").flag("note", true),
                cards,
                reset.enabled(games != 0));
    }

    private El card(Opponent level, Standing standing) {
        Tally tally = standing.unaided();
        El card = El.of("section", "card standing").attr("data-level", level.key());
        card.add(El.div(
                "standing-head",
                ui.text("h3", "opponent." + level.key()),
                ui.text("span", "record.games", tally.games())));
        card.add(El.of(
                "dl",
                "figures",
                figure("wins", tally.wins()),
                figure("draws", tally.draws()),
                figure("losses", tally.losses())));
        card.add(El.div(
                "shares", share("wins", tally.wins()), share("draws", tally.draws()), share("losses", tally.losses())));
        if (tally.games() > 0) {
            card.add(
                    recent(standing.recent()), ui.text("p", "record.streak", standing.streak(), standing.bestStreak()));
        } else {
            card.add(ui.text("p", "level." + level.key()));
        }
        Tally helped = standing.assisted();
        return helped.games() == 0
                ? card
                : card.add(ui.text("p", "record.assisted", helped.wins(), helped.draws(), helped.losses()));
    }

    private El figure(String column, int count) {
        return El.div(column, ui.text("dt", "record." + column), El.of("dd").text("" + count));
    }

    private static El share(String column, int count) {
        return El.of("i", column).style("flex-grow", "" + count).shown(count > 0);
    }

    /** A bar for each of the latest games: up for a win, down for a loss, flat for a draw. */
    private El recent(String results) {
        El chart = El.div("form").attr("role", "img");
        int[] counts = new int[3];
        for (int i = 0; i < results.length(); i++) {
            int column = "wdl".indexOf(results.charAt(i));
            counts[column]++;
            chart.add(El.of("i", new String[] {"wins", "draws", "losses"}[column]));
        }
        String summary = ui.texts().get("record.recent", counts[0], counts[1], counts[2]);
        return chart.attr("aria-label", summary).attr("title", summary);
    }

    private void askToReset() {
        ui.confirm("record.reset", Phrase.of("record.question"), "record.yes", () -> {
            records.reset();
            shell.show("record", this);
        });
    }
}
