package muehle.browser.history;

import java.util.ArrayList;
import java.util.List;
import muehle.app.play.Records;
import muehle.app.play.Seat;
import muehle.app.play.Standing;
import muehle.app.play.Tally;
import muehle.app.route.Router;
import muehle.app.store.Store;
import muehle.app.text.Phrase;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.browser.shell.Screen;
import muehle.engine.full.Games;
import muehle.engine.game.Variant;

/** The results in each game and against each level, in figures and as charts. */
public final class RecordScreen implements Screen {
    private final Store store;
    private final Router router;
    private final MistakesCard mistakes;
    private final Runnable redraw;
    private final Ui ui;
    private final Records records;
    private Tally shown = Tally.NONE;

    public RecordScreen(Ui ui, Store store, Records records, Router router, MistakesCard mistakes, Runnable redraw) {
        this.mistakes = mistakes;
        this.ui = ui;
        this.store = store;
        this.records = records;
        this.router = router;
        this.redraw = redraw;
    }

    @Override
    public El build() {
        store.refresh();
        shown = records.total(Games.all());
        El sheet = El.div("sheet", ui.text("h2", "nav.record"));
        if (shown.games() == 0) {
            return sheet.add(ui.text("p", "record.none").attr("class", "list empty"));
        }
        Variant present = Games.of(router.address().gameId());
        List<Variant> games = new ArrayList<>(Games.all());
        games.remove(present);
        games.add(0, present);
        sheet.add(ui.text("p", "record.about").flag("note", true));
        for (Variant game : games) {
            if (records.total(game).games() > 0) {
                sheet.add(ui.text("h3", "game." + game.id()), cards(game).add(mistakes.build(game)));
            }
        }
        return sheet.add(ui.button("record.reset", "reset", this::askToReset)
                .flag("quiet", true)
                .flag("danger", true));
    }

    @Override
    public void dataChanged() {
        if (!records.total(Games.all()).equals(shown)) {
            redraw.run();
        }
    }

    private El cards(Variant game) {
        El cards = El.div("standings").attr("data-record", game.id());
        for (String opponent : Seat.computers(game)) {
            Standing standing = records.against(game, opponent);
            if (standing.all().games() > 0) {
                El card = card(opponent, standing);
                List<Integer> history = records.ratings().history(game);
                if (Seat.named(opponent).isAdaptive() && !history.isEmpty()) {
                    card.add(RatingChart.of(ui, history, records.ratings().strength(game)));
                }
                cards.add(card);
            }
        }
        return cards;
    }

    private El head(String titleKey, Tally tally) {
        return El.div("standing-head", ui.text("h3", titleKey), ui.text("span", "record.games", tally.games()));
    }

    private El[] figures(Tally tally) {
        return new El[] {
            El.of(
                    "dl",
                    "figures",
                    figure("wins", tally.wins()),
                    figure("draws", tally.draws()),
                    figure("losses", tally.losses())),
            El.div(
                    "shares",
                    share("wins", tally.wins()),
                    share("draws", tally.draws()),
                    share("losses", tally.losses()))
        };
    }

    private El card(String level, Standing standing) {
        Tally tally = standing.unaided();
        El card = El.of("section", "card standing", head("opponent." + level, standing.all()))
                .attr("data-level", level);
        if (tally.games() > 0) {
            boolean unbeatable = Seat.named(level).isUnbeatable();
            card.add(figures(tally))
                    .add(
                            recent(standing.recent()),
                            ui.text("p", "record.newDraws", standing.newDraws()).shown(unbeatable),
                            ui.text(
                                    "p",
                                    unbeatable ? "record.drawStreak" : "record.streak",
                                    standing.streak(),
                                    standing.bestStreak()));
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
            redraw.run();
        });
    }
}
