package muehle.browser.board;

import muehle.app.board.BoardController;
import muehle.app.board.Narrator;
import muehle.app.board.Scene;
import muehle.app.board.Tone;
import muehle.app.store.Setting;
import muehle.app.store.Settings;
import muehle.app.text.Phrase;
import muehle.app.text.Texts;
import muehle.browser.dom.El;
import muehle.browser.dom.Icons;
import muehle.browser.dom.Ui;
import muehle.engine.notation.PositionText;
import muehle.engine.rules.Game;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * The page's one board with its seats, status and field for typed turns. A screen lends it a controller and its own
 * controls; the stage animates, sounds and announces whatever changes from one scene to the next.
 */
public final class Stage {
    private final Ui ui;
    private final Texts texts;
    private final Settings settings;
    private final Announcer announcer;
    private final El board = El.div("board");
    private final BoardCanvas canvas = new BoardCanvas(board);
    private final PointButtons points = new PointButtons(new Drag(board, canvas, this::tap), this::tap);
    private final Seat far = new Seat("far");
    private final Seat near = new Seat("near");
    private final Medal medal = new Medal();
    private final Sounds sounds = new Sounds();
    private final El headline = El.of("strong");
    private final El sentence = El.of("span");
    private final El status = El.div("status", headline, El.of("span").text(" "), sentence);
    private final El aside = El.div("status-aside");
    private final El field = El.of("input");
    private final El side = El.div("side");
    private final El root = El.div("stage", far.element(), board, near.element(), side);
    private BoardController controller;
    private Runnable afterRefresh = () -> {};
    private @Nullable Scene shown;
    private boolean mounted;
    /** While input runs, its controller's listener need not refresh: that follows once, at the end. */
    private boolean acting;

    public Stage(Ui ui, Settings settings, Announcer announcer, BoardController first) {
        this.ui = ui;
        this.texts = ui.texts();
        this.settings = settings;
        this.announcer = announcer;
        this.controller = first;
        status.attr("role", "status");
        board.add(El.div("bevel"), medal.element(), points.element().on("keydown", this::onBoardKey));
        field.attr("id", "turn")
                .attr("autocomplete", "off")
                .attr("autocapitalize", "off")
                .attr("spellcheck", false)
                .attr("enterkeyhint", "go")
                .on("keydown", this::onFieldKey);
    }

    /**
     * Takes the board for a screen, and gives the element that the screen's {@code build} returns.
     *
     * @param refreshed runs after each refresh, to bring the screen's own controls up to date
     * @param controls follow the status: first a row of class {@code actions}, then cards
     */
    public El mount(BoardController mode, Runnable refreshed, El... controls) {
        controller = mode;
        afterRefresh = refreshed;
        shown = null;
        mounted = true;
        field.attr("aria-label", texts.get("typed.label")).attr("placeholder", texts.get("typed.placeholder"));
        side.set(El.div("card status-card", status, aside.set()))
                .add(controls)
                .add(El.div("typed", field, ui.iconButton("nav.keys", Icons.KEYS, () -> KeySheet.open(ui))))
                .add(ui.text("p", "board.keys").attr("id", "board-keys").shown(false));
        refresh();
        return root;
    }

    /** Ends a screen's use of the board; refreshes are ignored until the next {@link #mount}. */
    public void unmount() {
        mounted = false;
    }

    /** A place for a small button within the status card. Mounting empties it. */
    public El aside() {
        return aside;
    }

    /** The game on the board, if the present screen shows one. */
    public @Nullable Game game() {
        return mounted && shown != null ? shown.game() : null;
    }

    public void focusBoard() {
        points.step(0, 0);
    }

    /** Shows the controller's present scene. Input does this by itself; call it after any other change. */
    public void refresh() {
        if (!mounted || acting) {
            return;
        }
        Scene scene = controller.scene();
        Scene before = shown;
        shown = scene;
        if (before != null) {
            tell(before, scene);
        }
        canvas.style(settings.get(Setting.BOARD).equals("wood"), settings.isOn(Setting.COORDINATES));
        canvas.show(scene, before != null);
        if (isAudible()) {
            sounds.prepare();
        }
        board.attr("data-style", settings.get(Setting.BOARD));
        points.show(scene, texts);
        near.show(scene, scene.near(), texts);
        far.show(scene, scene.near().opponent(), texts);
        medal.show(scene);
        headline.text(texts.say(scene.headline()));
        sentence.text(texts.say(scene.sentence()));
        status.flag("good", scene.tone() == Tone.GOOD)
                .flag("bad", scene.tone() == Tone.BAD)
                .flag("hint", scene.tone() == Tone.HINT);
        publish(scene);
        afterRefresh.run();
    }

    private void tell(Scene before, Scene scene) {
        Game earlier = before.game();
        Game game = scene.game();
        if (earlier != null && game != null) {
            announcer.say(Narrator.change(earlier, game));
        }
        if (isAudible()) {
            sounds.play(before, scene);
        }
    }

    /** An embedded board has no mute switch, so it keeps quiet. */
    private boolean isAudible() {
        return settings.isOn(Setting.SOUND) && El.root().attr("data-embed").isEmpty();
    }

    private static void publish(Scene scene) {
        Game game = scene.game();
        El root = El.root().attr("data-result", scene.result()).attr("data-thinking", scene.thinking());
        if (game != null) {
            root.attr("data-position", PositionText.format(game.position()));
        }
    }

    private void tap(int point) {
        act(() -> controller.tap(point));
    }

    private void act(Runnable input) {
        if (isAudible()) {
            sounds.wake();
        }
        acting = true;
        try {
            input.run();
        } finally {
            acting = false;
        }
        refresh();
    }

    private void onBoardKey(KeyboardEvent event) {
        if (event.isCtrlKey() || event.isAltKey() || event.isMetaKey()) {
            return;
        }
        switch (event.getKey()) {
            case "ArrowLeft" -> points.step(-1, 0);
            case "ArrowRight" -> points.step(1, 0);
            case "ArrowUp" -> points.step(0, 1);
            case "ArrowDown" -> points.step(0, -1);
            case "Escape" -> act(controller::cancel);
            case "t", "T" -> field.focus();
            default -> {
                if (!command(event.getKey())) {
                    return;
                }
            }
        }
        event.preventDefault();
    }

    private void onFieldKey(KeyboardEvent event) {
        String text = field.value().trim();
        if ("Escape".equals(event.getKey())) {
            field.value("");
            act(controller::cancel);
        } else if ("Enter".equals(event.getKey()) && !text.isEmpty()) {
            event.preventDefault();
            field.value("");
            if (!command(text)) {
                String before = status.node().getTextContent();
                act(() -> controller.type(text));
                // The same refusal twice would leave the status unchanged, and so unheard.
                if (before.equals(status.node().getTextContent())) {
                    announcer.say(controller.input().refusal());
                }
            }
        }
    }

    /** The letters that work on the board and, since screen readers swallow them there, also in the field. */
    private boolean command(String letter) {
        Scene scene = controller.scene();
        Game game = scene.game();
        switch (letter) {
            case "p", "P" -> announcer.say(Narrator.position(scene));
            case "l", "L" -> announcer.say(game == null ? Phrase.of("say.noTurn") : Narrator.lastTurn(game));
            case "m", "M" -> announcer.say(Narrator.legalTurns(scene));
            case "u", "U" -> press("undo");
            case "r", "R" -> press("redo");
            case "h", "H" -> press("hint");
            case "?" -> KeySheet.open(ui);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void press(String action) {
        HTMLElement button = side.node().querySelector("[data-action=" + action + "]");
        if (button != null) {
            button.click();
        }
    }
}
