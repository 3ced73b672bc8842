package muehle.browser.study;

import java.util.List;
import muehle.app.study.PastGame;
import muehle.app.study.PastGames;
import muehle.app.text.Phrase;
import muehle.app.text.Texts;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.browser.shell.Screen;

/** The list of past games. A deleted game leaves a button in its place that brings it back. */
final class GamesScreen implements Screen {
    private static final String CURVE = "M3 4v16h18M7 15l4-5 3.5 3L20 6";
    private static final String BIN = "M4 7h16M9 7V4h6v3M6.5 7l1 14h9l1-14";

    private final StudyScreens screens;
    private final Ui ui;
    private final PastGames games;

    GamesScreen(StudyScreens screens) {
        this.screens = screens;
        ui = screens.ui;
        games = screens.study.pastGames();
    }

    @Override
    public El build() {
        screens.shell.app().store().refresh();
        List<PastGame> all = games.all();
        El buttons = El.div("buttons", screens.button("nav.import", "import", screens::openImport));
        El sheet = El.div("sheet games", El.div("games-head", ui.text("h2", "games.title"), buttons));
        if (all.isEmpty()) {
            return sheet.add(ui.text("p", "games.none").flag("card", true));
        }
        Pages rows = new Pages(ui, all.size(), index -> fill(El.of("li"), all.get(index)));
        El deleteAll = screens.button(
                "games.deleteAll",
                "delete-all",
                () -> ui.confirm("games.title", Phrase.of("games.deleteAll.question"), "games.deleteAll", () -> {
                    games.deleteAll();
                    screens.shell.show("games", this);
                }));
        return sheet.add(rows.element().flag("card", true), deleteAll.flag("danger", true));
    }

    private El fill(El row, PastGame game) {
        Texts texts = ui.texts();
        String title = texts.get("games.outcome." + game.outcome()) + " · "
                + texts.say(game.opponent().label());
        String details = Dates.spoken(game.time(), texts.language()) + " · " + texts.get("games.turns", game.length());
        El score = El.of("b", "score " + game.outcome())
                .text(game.result().length() > 3 ? "½" : game.result().replace('-', '–'))
                .attr("aria-hidden", true);
        El open = El.of(
                        "button",
                        "entry",
                        score,
                        El.div(
                                "",
                                El.of("strong").text(title + " "),
                                El.of("small").text(details)))
                .attr("type", "button")
                .attr("data-action", "open")
                .onClick(() -> show(game, screens::showAnalysis));
        El review = ui.iconButton("review.title", CURVE, () -> show(game, screens::showReview))
                .attr("data-action", "review")
                .flag("review-game", true)
                .add(ui.text("span", "review.title"))
                .attr("aria-label", texts.get("review.title") + ": " + title + ", " + details);
        El delete = ui.iconButton("games.delete", BIN, () -> delete(row, game))
                .attr("aria-label", texts.get("games.delete") + ": " + title + ", " + details);
        return row.set(open, review, delete.attr("data-action", "delete"));
    }

    private void show(PastGame game, Runnable screen) {
        if (screens.study.open(game)) {
            screen.run();
        }
    }

    private void delete(El row, PastGame game) {
        games.delete(game);
        El restore = screens.button("games.restore", "restore", () -> {
            games.add(game);
            Pages.focusWithin(fill(row, game));
        });
        row.set(ui.text("p", "games.deleted").flag("note", true), restore);
        screens.shell.announcer().say(Phrase.of("games.deleted"));
        restore.focusInPlace();
    }
}
