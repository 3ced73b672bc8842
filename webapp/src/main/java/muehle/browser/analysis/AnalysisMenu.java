package muehle.browser.analysis;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import muehle.app.App;
import muehle.app.analysis.Analysis;
import muehle.app.analysis.Studies;
import muehle.app.analysis.Study;
import muehle.app.board.Narrator;
import muehle.app.board.Presenter;
import muehle.app.link.Link;
import muehle.app.play.Seat;
import muehle.app.play.Seats;
import muehle.app.route.View;
import muehle.app.settings.Setting;
import muehle.app.text.Phrase;
import muehle.browser.dom.Dialog;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.engine.game.State;
import muehle.engine.search.Level;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.KeyboardEvent;

/** What can be done with the game on the analysis board. All but the most wanted is tucked into dialogs. */
final class AnalysisMenu {
    private static final String PENCIL = "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4";
    private static final String DOTS = "M5 12v.1M12 12v.1M19 12v.1";

    private final Ui ui;
    private final App app;
    private final Study study;
    private final Analysis analysis;
    private final ShareDialog shareDialog;
    private final Runnable openImport;
    private final Consumer<State> addToSet;
    private final Consumer<Phrase> confirmations;

    AnalysisMenu(
            Ui ui,
            App app,
            Study study,
            ShareDialog shareDialog,
            Runnable openImport,
            Consumer<State> addToSet,
            Consumer<Phrase> confirmations) {
        this.ui = ui;
        this.app = app;
        this.study = study;
        this.shareDialog = shareDialog;
        this.openImport = openImport;
        this.addToSet = addToSet;
        this.confirmations = confirmations;
        analysis = study.analysis();
    }

    /** The row below the list of turns. */
    El row(El playOn) {
        return El.div(
                "tools study-tools",
                playOn,
                ui.button(
                        "share.open",
                        "share",
                        () -> shareDialog.open(
                                analysis.studied(), analysis.explorer().shown())),
                ui.iconButton("turn.edit", PENCIL, () -> TurnDialog.open(ui, analysis))
                        .attr("data-action", "edit"),
                ui.iconButton("analysis.tools", DOTS, this::openMenu)
                        .attr("data-action", "tools")
                        .flag("dots", true));
    }

    /** The ways to fill an empty board. */
    El beginnings() {
        El row = El.div("leads withheld");
        addSources(row, () -> {});
        return row;
    }

    void askHowToPlayOn() {
        Dialog dialog = ui.dialog("analysis.playOn");
        List<String> opponents = Seat.opponentsWithoutProof();
        String usual = app.settings().get(Setting.OPPONENT);
        El opponent = ui.select(
                        "setting.opponent", opponents, name -> ui.texts().get("opponent." + name), name -> {})
                .value(opponents.contains(usual) ? usual : Level.MASTER.id());
        El side = ui.select(
                        "setting.side",
                        Setting.SIDE.choices(),
                        name -> ui.texts().get("side." + name),
                        name -> {})
                .value(Narrator.key(analysis.explorer().shown().toMove()));
        El start = ui.button("analysis.playOn.start", "confirm", () -> {
            dialog.close();
            study.playOn(new Seats(Narrator.side(side.value()), Seat.named(opponent.value())));
        });
        dialog.add(
                        El.of("label", "field", ui.text("span", "setting.opponent"), opponent),
                        El.of("label", "field", ui.text("span", "setting.side"), side),
                        ui.text("p", "analysis.playOn.note").flag("note", true),
                        start.flag("primary", true))
                .open();
    }

    private void openMenu() {
        Dialog dialog = ui.dialog("analysis.tools");
        Link studies = View.STUDIES.link(analysis.explorer().game().variant());
        El list = El.div(
                "stack",
                ui.button("studies.save", "save", this::askForName),
                ui.button("studies.title", "studies", () -> app.router().go(studies)),
                ui.button(
                        "tasks.add",
                        "add-to-set",
                        () -> addToSet.accept(analysis.explorer().shown())));
        if (app.play().match().game().length() > 0) {
            list.add(ui.button(
                    "analysis.present",
                    "present-game",
                    () -> study.open(app.play().match(), false)));
        }
        addSources(list, dialog::close);
        list.add(ui.button("nav.turn", "turn", () -> {
            dialog.close();
            app.settings().toggle(Setting.TURNED);
        }));
        dialog.add(list).open();
    }

    private void addSources(El list, Runnable before) {
        Presenter presenter = app.games().of(analysis.explorer().game());
        addPlace(list, "openings.title", "openings", presenter::openings);
        addPlace(list, "setUp.open", "set-up", presenter::setUp);
        list.add(ui.button("import.open", "import", () -> {
            before.run();
            openImport.run();
        }));
    }

    /** Adds nothing where the game has no such place. */
    private void addPlace(El list, String key, String name, Function<State, @Nullable Link> address) {
        if (address.apply(analysis.explorer().shown()) != null) {
            list.add(ui.button(
                    key,
                    name,
                    () -> app.router()
                            .go(Objects.requireNonNull(
                                    address.apply(analysis.explorer().shown())))));
        }
    }

    private void askForName() {
        Dialog dialog = ui.dialog("studies.save");
        El field = El.of("input")
                .attr("maxlength", "" + Studies.LONGEST_NAME)
                .value(analysis.studied().name());
        El error = El.of("p", "input-error").attr("aria-live", "polite");
        El save =
                ui.button("studies.confirm", "confirm", () -> save(field.value().trim(), dialog, error));
        Runnable update = () -> {
            String name = field.value().trim();
            save.enabled(!name.isEmpty())
                    .text(ui.texts().get(study.studies().has(name) ? "studies.replace" : "studies.confirm"));
        };
        field.on("input", event -> update.run()).on("keydown", (KeyboardEvent event) -> {
            if ("Enter".equals(event.getKey())) {
                event.preventDefault();
                save.node().click();
            }
        });
        update.run();
        dialog.add(El.of("label", "stacked", ui.text("span", "studies.name"), field), save.flag("primary", true), error)
                .open();
        field.focus();
    }

    private void save(String name, Dialog dialog, El error) {
        Phrase failure = study.save(name);
        error.text(ui.texts().say(failure));
        if (failure.isNone()) {
            dialog.close();
            confirmations.accept(Phrase.of("studies.saved", name));
        }
    }
}
