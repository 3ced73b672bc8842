package muehle.browser.train;

import java.util.List;
import java.util.function.Consumer;
import muehle.app.App;
import muehle.app.link.Link;
import muehle.app.route.View;
import muehle.app.text.Phrase;
import muehle.app.train.SetReader;
import muehle.app.train.SetTask;
import muehle.app.train.TaskSet;
import muehle.browser.dom.El;
import muehle.browser.dom.Icons;
import muehle.browser.dom.Ui;
import muehle.browser.friend.QrDialog;
import muehle.browser.platform.Browser;
import muehle.browser.shell.Screen;
import muehle.engine.full.Games;
import muehle.engine.game.RuleSet;
import muehle.engine.game.Variant;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/**
 * The teacher's set, and the ways to hand it out. Printed, this screen is the worksheet and the answer sheet. If the
 * address names a set, it shows that one instead, without its solutions.
 */
final class SetEditorScreen implements Screen {
    /** The QR code of a longer link is printed larger, or a camera could not tell its squares apart. */
    private static final int DENSE_CODE = 450;

    private final Ui ui;
    private final App app;
    private final SetReader reader;
    private final SetPicker picker;
    private final QrDialog qr;
    private final Consumer<Link> openEmbed;
    private final El sheet = El.div("sheet set-editor");
    private boolean open;

    /** The ids of the address; null for the teacher's own set. */
    private @Nullable List<String> linked;

    /** The ids that the sheet was last drawn for. */
    private List<String> drawn = List.of();

    SetEditorScreen(Ui ui, App app, SetReader reader, SetPicker picker, Consumer<Link> openEmbed) {
        this.ui = ui;
        this.app = app;
        this.reader = reader;
        this.picker = picker;
        this.openEmbed = openEmbed;
        qr = new QrDialog(ui, app.engines());
    }

    @Override
    public void enter() {
        Link address = app.router().address();
        linked = address.has(TaskSet.PARAMETER) ? TaskSet.listed(address) : null;
    }

    @Override
    public El build() {
        open = true;
        draw();
        return sheet;
    }

    @Override
    public void dataChanged() {
        if (linked == null && !drawn.equals(picker.stored.own())) {
            draw();
        }
    }

    @Override
    public void close() {
        open = false;
    }

    private void draw() {
        if (!open) {
            return;
        }
        Variant game = Games.of(app.router().address().gameId());
        drawn = linked == null ? picker.stored.own() : linked;
        El heading = ui.text("h2", linked == null ? "tasks.mine" : "nav.sets");
        El state = ui.text("p", "learn.loading");
        sheet.attr("data-print", "").set(heading, state);
        TaskSet set = reader.read(
                drawn, game.id(), this::draw, () -> state.text(ui.texts().get("learn.missing")));
        if (set == null) {
            return;
        }
        state.text(ui.texts().get("tasks.about", TaskSet.MOST))
                .shown(linked == null && set.tasks().isEmpty());
        if (!set.tasks().isEmpty()) {
            sheet.add(handOut(set));
            addSheets(set);
        }
        if (linked == null) {
            El clear = ui.button(
                    "games.deleteAll",
                    "clear",
                    () -> ui.confirm(
                            "games.deleteAll", Phrase.of("tasks.clear"), "games.deleteAll", () -> change(List.of())));
            sheet.add(
                    ui.text("h3", "tasks.pick"),
                    sources(game),
                    clear.flag("danger", true).shown(!drawn.isEmpty()));
        }
    }

    private El handOut(TaskSet set) {
        Link link = set.link();
        String address = Browser.address(link);
        El field = El.of("input", "code").attr("readonly", "readonly").attr("data-share", "set");
        El outcome = El.of("p", "note");
        return El.div(
                "card stack",
                El.div(
                        "copy-row",
                        El.of("label", "stacked", ui.text("span", "puzzle.share"), field.value(address)),
                        ui.copyButton(address, outcome).flag("primary", true).attr("data-action", "copy")),
                outcome,
                ui.localWarning(),
                El.div(
                        "buttons",
                        ui.button("tasks.open", "open-set", () -> app.router().go(link)),
                        ui.button("friend.qr", "qr", () -> qr.open(address, () -> {})),
                        ui.button("nav.embed", "embed", () -> openEmbed.accept(link)),
                        ui.button("tasks.print", "print", () -> print("worksheet")),
                        linked == null
                                ? ui.button("tasks.printSolutions", "print-solutions", () -> print("solutions"))
                                : ui.button("tasks.add", "add-to-set", () -> picker.add(set.ids()))));
    }

    private void addSheets(TaskSet set) {
        El head = El.div(
                "head printed",
                ui.text("h2", "tasks.worksheet"),
                ui.text("p", "studies.name").flag("blank", true));
        String address = Browser.address(set.link());
        El code = El.div("qr").flag("dense", address.length() > DENSE_CODE);
        qr.draw(address, code, () -> {}, reason -> {});
        El worksheet = El.div("worksheet", head.add(code));
        El solutions =
                El.div("solutions printed", ui.text("h2", "tasks.solutions"), ui.text("p", "tasks.solutions.about"));
        for (int place = 0; place < set.tasks().size(); place++) {
            SetTask task = set.tasks().get(place);
            String title = Worksheet.title(ui, place + 1, task);
            El card = Worksheet.task(ui, place + 1, task);
            worksheet.add(card);
            solutions.add(El.div("", El.of("h3").text(title), El.of("p").text(task.solution())));
            if (linked == null) {
                El solution = El.of("p", "note").text(ui.texts().get("tasks.solution") + ": " + task.solution());
                El earlier = edit("tasks.earlier", "earlier", "m6 14 6-6 6 6", set, place, title);
                card.add(El.div(
                        "edits",
                        solution,
                        earlier.enabled(place > 0),
                        edit("games.delete", "delete", Icons.CLOSE, set, place, title)));
            }
        }
        sheet.add(worksheet);
        if (linked == null) {
            sheet.add(solutions);
        }
    }

    /** A button that deletes a task, or moves it one place forward. */
    private El edit(String key, String action, String icon, TaskSet set, int place, String title) {
        Runnable edit = () -> {
            List<String> ids = set.ids();
            String id = ids.remove(place);
            boolean moves = action.equals("earlier");
            if (moves) {
                ids.add(place - 1, id);
            }
            change(ids);
            focus(action + Math.min(moves ? place - 1 : place, ids.size() - 1));
        };
        return ui.iconButton(key, icon, edit)
                .attr("id", action + place)
                .attr("data-action", action)
                .attr("aria-label", ui.texts().get(key) + ": " + title);
    }

    private void change(List<String> ids) {
        picker.stored.setOwn(ids);
        draw();
        sheet.attr("tabindex", "-1").focusInPlace();
    }

    private El sources(Variant game) {
        Link setUp = app.games().of(game).setUp(RuleSet.usual(game).start());
        return El.div(
                "list",
                source(Icons.TARGET, "nav.puzzles", "tasks.pick.how", View.PUZZLES.link(game))
                        .shown(game.hasPuzzles()),
                source(Icons.BOOK, "nav.learn", "tasks.pick.how", View.LESSONS.link(game)),
                source(Icons.LENS, "tasks.own", "tasks.own.how", setUp == null ? View.ANALYSIS.link(game) : setUp));
    }

    private El source(String icon, String title, String detail, Link address) {
        return ui.item(
                icon,
                ui.texts().get(title),
                ui.texts().get(detail),
                () -> app.router().go(address));
    }

    private void print(String part) {
        sheet.attr("data-print", part);
        print();
    }

    @JSBody(script = "window.print();")
    private static native void print();

    @JSBody(params = "id", script = "var button = document.getElementById(id); if (button) button.focus();")
    private static native void focus(String id);
}
