package muehle.browser.play;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import muehle.app.App;
import muehle.app.board.Narrator;
import muehle.app.link.Link;
import muehle.app.link.Names;
import muehle.app.play.Match;
import muehle.app.play.Mode;
import muehle.app.play.Seat;
import muehle.app.play.Seats;
import muehle.app.play.TableTerms;
import muehle.app.play.Tally;
import muehle.app.play.TimeControl;
import muehle.app.route.View;
import muehle.app.settings.Setting;
import muehle.app.settings.Settings;
import muehle.browser.dom.Choice;
import muehle.browser.dom.Dialog;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.engine.full.Games;
import muehle.engine.game.Option;
import muehle.engine.game.RuleSet;
import muehle.engine.game.Variant;
import muehle.engine.rules.Side;
import muehle.engine.search.Level;
import org.jspecify.annotations.Nullable;

/** The one place where a game is arranged. It opens with the last choices, and changes nothing before Start. */
public final class NewGameSheet {
    static final String COMPUTER = "computer";
    static final String HERE = "here";
    public static final String BY_LINK = "link";

    private final Ui ui;
    private final App app;
    private final Settings settings;
    private final Variant game;
    private final boolean atPlay;
    private final Dialog dialog;
    private final Choice kinds;
    private final Choice sides;
    private final El white;
    private final El black;
    private final El ownName;
    private final ClockField tableClock;
    private final ClockField clock;
    private final El facing;
    private final El sets;
    private final El strength;
    private final El summary = El.of("small");
    private final El warning = El.of("p", "warning").attr("id", "discarded").attr("aria-live", "polite");

    /** Each brings one part of the sheet up to date. */
    private final List<Runnable> updates = new ArrayList<>();

    private String kind;
    private Seat opponent;
    private Side side;
    private RuleSet rules;

    /** A sheet for the game that is shown, with one kind of opponent and a colour chosen. */
    public NewGameSheet(Ui ui, App app, String firstKind, Side firstSide) {
        this.ui = ui;
        this.app = app;
        settings = app.settings();
        game = Games.of(app.router().address().gameId());
        atPlay = View.of(app.router().address()) == View.PLAY;
        kind = firstKind;
        side = firstSide;
        rules = settings.rules(game);
        Seat last = atPlay ? app.play().match().chosenSeats().opponent() : Seat.named(settings.get(Setting.OPPONENT));
        opponent = Seat.computers(game).contains(last.id())
                ? Seat.named(last.id())
                : new Seat(last.isUnbeatable() ? Level.MASTER : Level.EASY);
        Match table = app.matches().current(Mode.TABLE, game);
        TableTerms terms = table == null ? TableTerms.PLAIN : TableTerms.of(table);

        dialog = ui.dialog("play.new-game").cancellable();
        kinds = ui.choice(
                "setting.opponent", "new.", List.of(COMPUTER, HERE, BY_LINK), value -> change(() -> kind = value));
        sides = ui.choice(
                "setting.side", "side.", Setting.SIDE.choices(), value -> change(() -> side = Narrator.side(value)));
        white = ui.nameField("table.white", "white", terms.white());
        black = ui.nameField("table.black", "black", terms.black());
        ownName = ui.nameField("friend.name", "own", Names.tidy(settings.get(Setting.NAME)));
        tableClock = new ClockField(ui, terms.clock(), () -> {});
        Match own = ownMatch();
        clock = new ClockField(ui, own == null ? TimeControl.OFF : own.clock().control(), () -> change(() -> {}));
        facing = ui.toggle("table.facing", terms.facing(), on -> {}).attr("data-setting", "facing");
        sets = ui.toggle("setting.sets", kind.equals(HERE) ? terms.inSets() : settings.isOn(Setting.SETS), on -> {})
                .attr("data-setting", "sets");
        strength = ui.select(
                        "setting.strength",
                        Setting.STRENGTH.choices(),
                        value -> ui.texts().say(Seat.strengthLabel(value, settings)),
                        value -> {})
                .attr("data-setting", "strength")
                .value(settings.get(Setting.STRENGTH));
    }

    public void open() {
        El start = ui.button("table.start", "confirm", this::start)
                .flag("primary", true)
                .attr("aria-describedby", "discarded");
        El allRules = El.of("details")
                .add(El.of("summary", "item", El.of("span", "words", ui.text("strong", "settings.rules"), summary)))
                .add(RuleRows.controls(ui, rules, (rule, value) -> change(() -> rules = rules.with(rule, value))));
        dialog.add(
                kinds.press(kind).flag("kinds", true),
                when(() -> kind.equals(COMPUTER), levelList()),
                when(
                        () -> kind.equals(COMPUTER) && opponent.isAdaptive(),
                        RuleRows.labelled(ui, "setting.strength", strength)),
                when(
                        () -> kind.equals(HERE),
                        El.div(
                                "terms",
                                El.div("names", white, black),
                                tableClock.element(),
                                El.div(
                                        "",
                                        facing,
                                        ui.text("p", "table.facing.about").flag("note", true)))),
                when(
                        () -> kind.equals(BY_LINK),
                        El.div(
                                "terms",
                                ui.text("p", "friend.about").flag("note", true),
                                ui.localWarning().flag("warning", true),
                                ownName)),
                when(
                        () -> !kind.equals(HERE),
                        El.div(
                                "term",
                                ui.text("span", "setting.side"),
                                sides.press("").flag("sides", true))),
                when(() -> kind.equals(COMPUTER), clock.element()),
                when(
                        () -> kind.equals(COMPUTER) && opponent.isUnbeatable() && clock.isOn(),
                        ui.text("p", "table.clock.unbeatable").flag("note", true)),
                when(() -> !kind.equals(BY_LINK) && game.sets() > 0, sets),
                allRules.shown(!game.options().isEmpty()),
                when(() -> kind.equals(BY_LINK), PasteField.of(ui, app, dialog::close)),
                El.div("dialog-foot", warning, start));
        change(() -> {});
        start.attr("autofocus", "autofocus");
        dialog.styled("new-game").open();
    }

    private El levelList() {
        El list = El.div("list levels")
                .attr("role", "group")
                .attr("aria-label", ui.texts().get("new.level"));
        for (String id : Seat.computers(game)) {
            El row = ui.item(
                    "",
                    ui.texts().get("opponent." + id),
                    ui.texts().get("new.level." + id),
                    () -> change(() -> opponent = Seat.named(id)));
            Tally results = app.records().against(game, id).all();
            if (results.games() > 0) {
                row.add(ui.text("span", "new.won", results.wins(), results.games())
                        .flag("figure", true));
            }
            updates.add(() -> row.attr("aria-pressed", opponent.id().equals(id)));
            list.add(row.attr("data-value", id));
        }
        return list;
    }

    private El when(BooleanSupplier applies, El part) {
        updates.add(() -> part.shown(applies.getAsBoolean()));
        return part;
    }

    private void change(Runnable choice) {
        choice.run();
        kinds.press(kind);
        sides.press(Narrator.key(side));
        updates.forEach(Runnable::run);
        summary.text(ui.texts().say(RuleRows.summary(rules)));
        Match replaced = replaced();
        warning.text(replaced == null ? "" : ui.texts().say(app.records().discarding(replaced)));
    }

    private @Nullable Match replaced() {
        if (kind.equals(COMPUTER)) {
            return ownMatch();
        }
        return kind.equals(HERE) ? app.matches().current(Mode.TABLE, game) : null;
    }

    private @Nullable Match ownMatch() {
        return atPlay ? app.play().match() : app.matches().current(Mode.OWN, game);
    }

    private void start() {
        if (!kind.equals(BY_LINK) && !(kind.equals(HERE) ? tableClock : clock).check()) {
            return;
        }
        dialog.close();
        Link byLink = Link.of(game).with("opponent", "friend").with("side", Narrator.key(side));
        for (Option rule : game.options()) {
            byLink.with(rule.key(), rules.get(rule));
            if (!rules.get(rule).equals(settings.rules(game).get(rule))) {
                app.play().setRule(rule, rules.get(rule));
            }
        }
        if (kind.equals(BY_LINK)) {
            keep(Setting.NAME, Names.tidy(ownName.value()));
            app.router().go(byLink);
        } else if (kind.equals(HERE)) {
            app.startTable(
                    game, new TableTerms(white.value(), black.value(), tableClock.value(), isOn(facing), isOn(sets)));
        } else {
            startAgainstComputer();
        }
    }

    private void startAgainstComputer() {
        if (!atPlay) {
            app.router().go(Link.of(game));
        }
        keep(Setting.STRENGTH, strength.value());
        keep(Setting.SETS, isOn(sets) ? "on" : "off");
        Seats now = app.play().match().chosenSeats();
        boolean sameClock = clock.value().equals(app.play().match().clock().control());
        if (now.side() == side && now.opponent().id().equals(opponent.id()) && sameClock) {
            app.play().newGame();
        } else {
            app.play().newGame(new Seats(side, opponent), clock.value());
        }
    }

    /** What only a link has chosen is not stored. */
    private void keep(Setting setting, String value) {
        if (!value.equals(settings.get(setting))) {
            settings.set(setting, value);
        }
    }

    private static boolean isOn(El toggle) {
        return toggle.attr("aria-checked").equals("true");
    }
}
