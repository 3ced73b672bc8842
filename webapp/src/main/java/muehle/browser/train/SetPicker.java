package muehle.browser.train;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import muehle.app.route.Router;
import muehle.app.route.View;
import muehle.app.text.Phrase;
import muehle.app.train.OwnTask;
import muehle.app.train.StoredSets;
import muehle.app.train.TaskSet;
import muehle.browser.dom.Dialog;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.browser.page.Page;
import muehle.browser.shell.Notices;
import muehle.engine.full.Games;
import muehle.engine.game.State;
import muehle.engine.notation.Words;

/** Adds what is on the board to the teacher's set. */
public final class SetPicker {
    private final Ui ui;
    private final Router router;
    private final Notices notices;
    final StoredSets stored;

    public SetPicker(Page page) {
        ui = page.ui();
        router = page.app().router();
        notices = page.notices();
        stored = new StoredSets(page.app().store(), page.app().scheduler());
    }

    /** Asks where in a line the task begins; the turns from there on are its solution. */
    public void addLine(State line) {
        Dialog dialog = ui.dialog("tasks.add");
        if (line.length() == 0) {
            dialog.add(ui.text("p", "tasks.own.how")).open();
            return;
        }
        List<String> starts = new ArrayList<>();
        for (int from = OwnTask.earliestStart(line); from < line.length(); from++) {
            starts.add("" + from);
        }
        El preview = El.div("worksheet");
        El start = ui.select(
                "tasks.solution",
                starts,
                from -> String.join(", ", line.turns().subList(Words.wholeNumber(from), line.length())),
                from -> {});
        Runnable show = () -> preview.set(Worksheet.diagram(ui, line.upTo(Words.wholeNumber(start.value()))));
        // A position that was set up is likely the task itself. In a game it is the last turn.
        start.value(starts.get(line.hasUsualStart() ? starts.size() - 1 : 0)).on("change", event -> show.run());
        show.run();
        El add = ui.button("tasks.add", "confirm", () -> {
            dialog.close();
            add(List.of(OwnTask.id(line, Words.wholeNumber(start.value()))));
        });
        dialog.add(
                        preview,
                        El.of("label", "stacked", ui.text("span", "tasks.solution"), start),
                        ui.text("p", "tasks.own.about").flag("note", true),
                        add.flag("primary", true))
                .cancellable()
                .open();
    }

    El button(Supplier<String> id) {
        return ui.button("tasks.add", "add-to-set", () -> add(List.of(id.get())))
                .flag("quiet", true);
    }

    void add(List<String> ids) {
        Phrase outcome =
                stored.add(ids) ? Phrase.of("tasks.added", stored.own().size()) : Phrase.of("tasks.full", TaskSet.MOST);
        notices.offer(
                outcome,
                "tasks.mine",
                () -> router.go(View.SETS.link(Games.of(router.address().gameId()))));
    }
}
