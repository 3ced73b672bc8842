package muehle.browser.board;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import muehle.app.board.BoardController;
import muehle.app.board.Narrator;
import muehle.app.board.Scene;
import muehle.app.board.Tone;
import muehle.app.settings.Setting;
import muehle.app.settings.Settings;
import muehle.app.text.Phrase;
import muehle.app.text.Texts;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.engine.game.State;
import muehle.engine.rules.Side;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.KeyboardEvent;

/**
 * The page's one board with its seats, status and field for typed turns. A screen lends it a controller and its own
 * controls; the stage animates, sounds and announces whatever changes from one scene to the next.
 */
public final class Stage {
    private final Ui ui;
    private final Texts texts;
    private final Settings settings;
    private final Announcer announcer;
    private final Map<String, BoardView.Maker> makers;
    private final Map<String, BoardView> boards = new HashMap<>();
    private final SeatRow far = new SeatRow("far");
    private final SeatRow near = new SeatRow("near");
    private final Medal medal = new Medal();
    private final Sounds sounds;
    private final El headline = El.of("strong");
    private final El sentence = El.of("span");
    private final El status = El.div("status", headline, El.of("span").text(" "), sentence);
    private final El field = El.of("input");
    private final El side = El.div("side");
    private final El opposite = El.div("opposite");
    private final El root = El.div("stage");
    private @Nullable BoardView board;
    private Shortcuts shortcuts = Shortcuts.NONE;
    private Runnable listener = () -> {};
    private BoardController controller;
    private Runnable afterRefresh = () -> {};
    private @Nullable Scene shown;
    private boolean mounted;
    private boolean facing;
    /** While input runs, its controller's listener need not refresh: that follows once, at the end. */
    private boolean acting;

    public Stage(
            Ui ui, Settings settings, Announcer announcer, Map<String, BoardView.Maker> makers, BoardController first) {
        this.makers = makers;
        sounds = new Sounds();
        this.ui = ui;
        this.texts = ui.texts();
        this.settings = settings;
        this.announcer = announcer;
        this.controller = first;
        status.attr("role", "status");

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
    public El mount(BoardController mode, Shortcuts keys, Runnable refreshed, El... controls) {
        shortcuts = keys;
        face(false);
        near.clock().set();
        far.clock().set();
        controller = mode;
        afterRefresh = refreshed;
        shown = null;
        mounted = true;
        field.attr("aria-label", texts.get("typed.label")).attr("placeholder", texts.get("typed.placeholder"));
        side.set(El.div("status-card", status))
                .add(controls)
                .add(El.div("typed", field))
                .add(ui.text("p", "board.keys").attr("id", "board-keys").shown(false));
        refresh();
        return root;
    }

    /** Ends a screen's use of the board; refreshes are ignored until the next {@link #mount}. */
    public void unmount() {
        mounted = false;
        if (board != null) {
            board.stop();
        }
    }

    /** The place for a clock beside the player below the board, or above it. Mounting empties it. */
    public El clock(boolean isNear) {
        return (isNear ? near : far).clock();
    }

    /** Turns the far seat round for a player who sits opposite, and gives them controls. Mounting undoes it. */
    public void face(boolean opposed, El... controls) {
        facing = opposed;
        root.flag("facing", facing);
        opposite.set(controls).shown(facing);
    }

    /** What is on the board, if the present screen has one. */
    public @Nullable Scene scene() {
        return mounted ? shown : null;
    }

    /** The colour that sits below the board. */
    public Side near() {
        return shown == null ? Side.WHITE : shown.near();
    }

    public int millisInMotion() {
        return board == null ? 0 : board.millisInMotion();
    }

    /** An action that moves the focus to the board, for a button that disappears when it is pressed. */
    public Runnable onward(Runnable action) {
        return () -> {
            action.run();
            if (mounted) {
                focusBoard();
            }
        };
    }

    public void focusBoard() {
        step(0, 0);
    }

    public boolean isMounted() {
        return mounted;
    }

    /** Sets what runs after each refresh, whatever the screen. */
    public void onRefresh(Runnable action) {
        listener = action;
    }

    /** Shows the controller's present scene. Input does this by itself; call it after any other change. */
    public void refresh() {
        if (!mounted || acting) {
            return;
        }
        Scene scene = controller.scene();
        // Face to face, the players have their places.
        if (settings.isOn(Setting.TURNED)
                && !facing
                && El.root().attr("data-embed").isEmpty()) {
            scene.turnRound();
        }
        Scene before = shown != null
                        && shown.isTurned() == scene.isTurned()
                        && shown.presenter().equals(scene.presenter())
                ? shown
                : null;
        shown = scene;
        BoardView view = boardFor(scene);
        if (before != null) {
            tell(view, before, scene);
        }
        view.show(scene, before);
        view.element().attr("data-style", settings.get(Setting.BOARD));
        if (isAudible()) {
            sounds.prepare();
        }
        view.caption(() -> caption(scene));
        publish(scene);
        afterRefresh.run();
        listener.run();
    }

    public boolean shows(BoardController mode) {
        return mounted && mode.equals(controller);
    }

    /** Refreshes after a controller has changed, unless another one has the board. */
    public void refreshFor(BoardController mode) {
        if (shows(mode)) {
            refresh();
        }
    }

    /** Sets the page's hooks. */
    public static void publish(Scene scene) {
        State game = scene.game();
        El root = El.root().attr("data-result", scene.result().text()).attr("data-thinking", scene.thinking());
        if (game != null || root.attr("data-position").isEmpty()) {
            root.attr(
                    "data-position", game == null ? scene.presenter().variant().startPosition() : game.position());
        }
    }

    private void caption(Scene scene) {
        near.show(scene, scene.near(), texts);
        far.show(scene, scene.near().opponent(), texts);
        medal.show(scene);
        headline.text(texts.say(scene.headline()));
        sentence.text(texts.say(scene.sentence()));
        status.flag("good", scene.tone() == Tone.GOOD)
                .flag("bad", scene.tone() == Tone.BAD)
                .flag("hint", scene.tone() == Tone.HINT);
    }

    private BoardView boardFor(Scene scene) {
        String type = scene.presenter().variant().boardType();
        BoardView view = boards.computeIfAbsent(type, this::make);
        if (!view.equals(board)) {
            board = view;
            far.hold(view.tray(false));
            near.hold(view.tray(true));
            root.attr("data-board-type", type)
                    .set(opposite, far.element(), view.element().add(medal.element()), near.element(), side);
        }
        return view;
    }

    private BoardView make(String type) {
        BoardView.Maker maker = Objects.requireNonNull(makers.get(type), "there is no board for " + type);
        BoardView view = maker.make(texts, settings, button -> act(() -> controller.tap(button)));
        view.element().on("keydown", this::onBoardKey);
        return view;
    }

    private void step(int right, int up) {
        if (board != null) {
            board.step(right, up);
        }
    }

    private void tell(BoardView view, Scene before, Scene scene) {
        State earlier = before.game();
        State game = scene.game();
        if (earlier != null && game != null) {
            announcer.say(Narrator.change(scene.presenter(), earlier, game));
        }
        if (isAudible()) {
            sounds.play(view, before, scene);
        }
    }

    /** An embedded board has no mute switch, so it keeps quiet. */
    private boolean isAudible() {
        return settings.isOn(Setting.SOUND) && El.root().attr("data-embed").isEmpty();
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
            case "ArrowLeft" -> step(-1, 0);
            case "ArrowRight" -> step(1, 0);
            case "ArrowUp" -> step(0, 1);
            case "ArrowDown" -> step(0, -1);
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
                // The same error twice would leave the status unchanged, and so unheard.
                if (before.equals(status.node().getTextContent())) {
                    announcer.say(controller.input().error());
                }
            }
        }
    }

    /** The letters that work on the board and, since screen readers swallow them there, also in the field. */
    private boolean command(String letter) {
        Scene scene = controller.scene();
        State game = scene.game();
        switch (letter) {
            case "p", "P" -> announcer.say(scene.spokenPosition().then(Phrase.of("say.turn", scene.headline())));
            case "l", "L" ->
                announcer.say(game == null ? Phrase.of("say.noTurn") : Narrator.lastTurn(scene.presenter(), game));
            case "m", "M" -> announcer.say(scene.spokenTurns());
            case "u", "U" -> shortcuts.undo().run();
            case "r", "R" -> shortcuts.redo().run();
            case "h", "H" -> shortcuts.hint().run();
            case "?" -> KeySheet.open(ui);
            default -> {
                return false;
            }
        }
        return true;
    }
}
