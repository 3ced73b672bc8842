package muehle.browser.train;

import java.util.ArrayList;
import java.util.List;
import muehle.app.App;
import muehle.app.analysis.Studies;
import muehle.app.link.Link;
import muehle.app.port.Resources;
import muehle.app.route.View;
import muehle.app.text.Phrase;
import muehle.app.text.Texts;
import muehle.app.train.Progress;
import muehle.app.train.TaskFiles;
import muehle.app.train.Today;
import muehle.browser.dom.El;
import muehle.browser.dom.Icons;
import muehle.browser.dom.Ui;
import muehle.browser.platform.Browser;
import muehle.browser.shell.Screen;
import muehle.engine.full.Games;
import muehle.engine.game.RuleSet;
import muehle.engine.game.Variant;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.puzzle.EndgameFile;
import muehle.engine.puzzle.Lesson;
import muehle.engine.rules.InputException;
import org.jspecify.annotations.Nullable;

/** Today's tasks, and below them all the training that the chosen game has, each with its progress. */
final class TrainScreen implements Screen {
    private static final String TICK = "m5 12.5 4.5 4.5L19 7.5";
    private static final String BRANCHES = "M12 21v-8L6 7V3m6 10 6-6V3";

    private final Ui ui;
    private final Texts texts;
    private final App app;
    private final Resources resources;
    private final Progress progress;
    private final Today today;
    private final Studies studies;
    private final El sheet = El.div("sheet train");

    /** The file of the lessons; null until it has loaded or failed to. */
    private @Nullable String lessonFile;

    /** The language and the game of the rows. */
    private String drawnFor = "";

    private boolean open;

    TrainScreen(Ui ui, App app, Resources resources, Progress progress, Today today, Studies studies) {
        this.ui = ui;
        this.app = app;
        this.resources = resources;
        this.progress = progress;
        this.today = today;
        this.studies = studies;
        texts = ui.texts();
    }

    @Override
    public El build() {
        open = true;
        String wanted = texts.language() + " " + app.router().address().gameId();
        if (!wanted.equals(drawnFor)) {
            drawnFor = wanted;
            sheet.set(ui.text("h2", "today.title"));
        }
        if (lessonFile == null || lessonFile.isEmpty()) {
            resources.load(TaskFiles.LESSONS, this::loaded, () -> loaded(""));
        } else {
            // The plan looks through all stored games, so the rows of the last visit are painted first.
            app.scheduler().after(0, this::dataChanged);
        }
        return sheet;
    }

    @Override
    public void close() {
        open = false;
    }

    @Override
    public void dataChanged() {
        if (!open || lessonFile == null) {
            return;
        }
        Variant game = Games.of(app.router().address().gameId());
        List<String> lessons = lessonIds(lessonFile, game);
        El[] content = {
            ui.text("h2", "today.title"),
            tasks(game, lessons),
            ui.text("p", "learn.missing").flag("note", true).shown(lessonFile.isEmpty()),
            ui.text("h3", "train.all"),
            everything(game, lessons)
        };
        // Rows that say the same stay, and so keep the focus.
        El drawn = El.div("", content);
        if (!drawn.node().getTextContent().equals(sheet.node().getTextContent())) {
            sheet.set(content);
        }
    }

    private void loaded(String text) {
        lessonFile = text;
        dataChanged();
    }

    private static List<String> lessonIds(String file, Variant game) {
        try {
            return Lesson.ids(file, game);
        } catch (InputException damaged) {
            return List.of();
        }
    }

    private El tasks(Variant game, List<String> lessons) {
        int day = Browser.today();
        List<Today.Item> items = today.items(game, lessons, day);
        El list = El.div("list today").shown(!items.isEmpty());
        boolean allDone = true;
        for (Today.Item item : items) {
            String icon =
                    switch (item.id()) {
                        case "daily" -> Icons.TARGET;
                        case "lesson" -> Icons.BOOK;
                        case "endgame" -> Icons.FLAG;
                        default -> Icons.AGAIN;
                    };
            El row = ui.item(item.done() ? TICK : icon, texts.say(item.title()), texts.say(item.detail()), () -> {
                today.begin(item, day);
                app.router().go(item.address());
            });
            if (item.done() || allDone) {
                row.flag(item.done() ? "done" : "next", true)
                        .add(ui.text("span", item.done() ? "today.done" : "today.start")
                                .flag("figure", true));
            }
            allDone &= item.done();
            list.add(row.attr("data-today", item.id()));
        }
        String state = items.isEmpty() ? "today.nothing" : allDone ? "today.allDone" : "today.about";
        return El.div("part", ui.text("p", state).flag("all-done", allDone && !items.isEmpty()), list);
    }

    private El everything(Variant game, List<String> lessons) {
        El list = El.div("list");
        if (!lessons.isEmpty()) {
            int finished = 0;
            for (String id : lessons) {
                finished += progress.hasFinished(game, id) ? 1 : 0;
            }
            list.add(course("learn", Icons.BOOK, finished, lessons.size(), View.LESSONS.link(game)));
        }
        if (game.hasPuzzles()) {
            Phrase solved = Phrase.of("train.puzzles", progress.grade(game), progress.solvedCount(game));
            list.add(entry("puzzles", Icons.TARGET, solved, View.PUZZLES.link(game)));
        }
        if (game.equals(NineMensMorris.VARIANT)) {
            int finished = Math.min(progress.endgames().names().size(), EndgameFile.SIZE);
            list.add(course("endgames", Icons.FLAG, finished, EndgameFile.SIZE, View.ENDGAMES.link(game)));
        }
        Link openings = app.games().of(game).openings(RuleSet.usual(game).start());
        if (openings != null) {
            list.add(entry("openings", BRANCHES, Phrase.of("train.drills", progress.openings()), openings));
        }
        List<Studies.Saved> saved = new ArrayList<>(studies.all());
        saved.removeIf(study -> !study.gameId().equals(game.id()));
        Phrase detail =
                Phrase.join(" · ", List.of(Phrase.of("data.count.studies", saved.size()), Phrase.of("train.analysis")));
        return list.add(entry("analysis", Icons.LENS, detail, View.ANALYSIS.link(game)))
                .add(entry("sets", Icons.PEOPLE, Phrase.of("train.sets"), View.SETS.link(game)));
    }

    private El course(String id, String icon, int finished, int all, Link address) {
        El bar = El.of("progress").attr("max", "" + all).attr("value", "" + finished);
        return entry(id, icon, Phrase.of("train.learn", finished, all), address).add(bar.attr("aria-hidden", true));
    }

    private El entry(String id, String icon, Phrase detail, Link address) {
        return ui.item(
                        icon,
                        texts.get("nav." + id),
                        texts.say(detail),
                        () -> app.router().go(address))
                .attr("data-nav", id);
    }
}
