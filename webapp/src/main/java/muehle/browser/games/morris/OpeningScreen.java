package muehle.browser.games.morris;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import muehle.app.games.morris.OpeningExplorer;
import muehle.app.games.morris.OpeningTurn;
import muehle.app.play.Tally;
import muehle.app.text.Texts;
import muehle.browser.analysis.ValuesCard;
import muehle.browser.board.Shortcuts;
import muehle.browser.board.Stage;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.browser.page.Page;
import muehle.browser.platform.Browser;
import muehle.browser.shell.Screen;
import muehle.engine.game.State;
import muehle.engine.search.Dice;

/** The opening explorer and its drill. */
public final class OpeningScreen implements Screen {
    private final Ui ui;
    private final Stage stage;
    private final Consumer<State> analyse;
    private final OpeningExplorer explorer;

    public OpeningScreen(Page page, Consumer<State> analyse) {
        ui = page.ui();
        stage = page.stage();
        this.analyse = analyse;
        explorer = new OpeningExplorer(
                page.app(), page.resources(), new Dice(Browser.randomSeed()), page.progress()::passOpening);
        explorer.onChange(() -> stage.refreshFor(explorer));
    }

    @Override
    public void enter() {
        explorer.follow();
    }

    @Override
    public El build() {
        return new Controls().mount();
    }

    @Override
    public void close() {
        explorer.close();
    }

    /** One building of the screen's own elements. */
    private final class Controls {
        private final El back = ui.button("openings.back", "undo", explorer::back);
        private final El drill = ui.button("openings.drill", "drill", explorer::drill);
        private final El stop = ui.button("openings.stop", "stop-drill", explorer::stopDrill);
        private final El list = El.div("opening-list").attr("role", "group").attr("tabindex", "-1");
        private final El card = El.div(
                "card openings grow", list, ui.text("p", "openings.legend").flag("note", true));
        private List<Object> drawn = List.of();

        El mount() {
            list.attr("aria-label", ui.texts().get("openings.title"));
            El onward = ui.button("analysis.open", "analyse", () -> analyse.accept(explorer.game()));
            return stage.mount(
                    explorer,
                    new Shortcuts(explorer::back, () -> {}, () -> {}),
                    this::update,
                    El.div("leads", back, stop, drill.flag("primary", true), onward),
                    card);
        }

        private void update() {
            back.shown(!explorer.isDrilling()).enabled(explorer.game().length() > 0);
            stop.shown(explorer.isDrilling());
            drill.enabled(explorer.canDrill())
                    .text(ui.texts().get(explorer.isDrilling() ? "openings.again" : "openings.drill"));
            List<OpeningTurn> turns = explorer.choices();
            card.shown(!explorer.isDrilling() && explorer.game().length() < OpeningExplorer.TURNS);
            List<Object> content = new ArrayList<>(turns);
            turns.forEach(turn -> content.add(explorer.played(turn)));
            if (!content.equals(drawn)) {
                drawn = content;
                boolean hadFocus = list.contains(El.focused());
                list.set();
                // Each kind of plan is told once, with the best turn that follows it.
                Set<String> told = new HashSet<>();
                turns.forEach(turn -> list.add(
                        row(turn, turn.result() >= 0 && told.add(turn.plan().key()))));
                if (hadFocus) {
                    list.focusInPlace();
                }
            }
        }

        private El row(OpeningTurn turn, boolean withPlan) {
            Texts texts = ui.texts();
            Tally own = explorer.played(turn);
            String alike = String.join(" ", turn.turns().subList(1, turn.turns().size()));
            El words = El.div("", El.of("span").text(texts.say(turn.describe()) + " "));
            if (withPlan) {
                words.add(El.of("small", "plan").text(texts.say(turn.plan()) + " "));
            }
            if (!alike.isEmpty()) {
                words.add(ui.text("small", "openings.alike", alike));
            }
            if (own.games() > 0) {
                words.add(ui.text("small", "openings.own", own.wins(), own.draws(), own.losses())
                        .flag("own", true));
            }
            return El.of(
                            "button",
                            "",
                            ValuesCard.badge(ui, turn.chances()),
                            El.of("strong").text(turn.turn() + " "),
                            words)
                    .attr("type", "button")
                    .attr("data-turn", turn.turn())
                    .onClick(() -> explorer.play(turn.turn()));
        }
    }
}
