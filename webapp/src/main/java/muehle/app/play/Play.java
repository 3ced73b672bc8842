package muehle.app.play;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import muehle.app.board.BoardController;
import muehle.app.board.Narrator;
import muehle.app.board.Scene;
import muehle.app.board.Tone;
import muehle.app.board.TurnInput;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.app.store.Setting;
import muehle.app.store.Settings;
import muehle.app.store.Store;
import muehle.app.text.Phrase;
import muehle.engine.rules.Game;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;
import muehle.engine.search.Dice;
import org.jspecify.annotations.Nullable;

/** The game being played. Every change of it ends in {@link #settle}, which saves it and sees to whose turn it is. */
public final class Play implements BoardController {
    private static final int WINS_FOR_NEXT_LEVEL = 3;

    private final Store store;
    private final Settings settings;
    private final Records records;
    private final Computer computer;
    private final Dice dice;
    private final TurnInput input = new TurnInput(this::play);
    private final List<Runnable> changeListeners = new ArrayList<>();
    private final List<Consumer<Match>> finishListeners = new ArrayList<>();
    private Consumer<Json> saver = json -> {};
    private Match match;

    /** What was said about this position on request: a hint, or why a tap did nothing. */
    private Phrase remark = Phrase.NONE;

    private @Nullable Turn hint;

    /** Enters again the half-made turn that was just undone. */
    private @Nullable Runnable redoHalf;

    public Play(Store store, Settings settings, Records records, Computer computer, Dice dice) {
        this.store = store;
        this.settings = settings;
        this.records = records;
        this.computer = computer;
        this.dice = dice;
        match = new Match("", Game.start(Rules.STANDARD), Opponent.HUMAN, Side.WHITE, false);
    }

    /** Goes on with a saved match, and from now on gives every change to {@code keeper}. */
    public void resume(Json saved, Consumer<Json> keeper) {
        saver = keeper;
        match = Match.read(saved);
        proceed();
    }

    /** Opens a game with the opponent and colour of the settings. Nothing is saved until it changes. */
    public void open(Game game, boolean setUp, Consumer<Json> keeper) {
        saver = keeper;
        Opponent opponent = Opponent.named(settings.get(Setting.OPPONENT));
        match = new Match(newId(), game, opponent, Match.sideNamed(settings.get(Setting.SIDE)), setUp);
        match.claimCount();
        proceed();
    }

    /** Replaces the game by a new one between the same players. */
    public void newGame() {
        begin(Game.start(settings.rules()), match.opponent(), match.side(), false);
    }

    /** Like {@link #newGame()}, but a given position is tried again. */
    public void rematch() {
        if (match.isSetUp() && !match.beginning().outcome().isOver()) {
            begin(match.beginning(), match.opponent(), match.side(), true);
        } else {
            newGame();
        }
    }

    /** Replaces the game by a new one between other players, and remembers the choice. */
    public void newGame(Opponent opponent, Side side) {
        store.together(() -> {
            if (opponent != match.opponent()) {
                settings.set(Setting.OPPONENT, opponent.key());
            }
            if (side != match.side()) {
                settings.set(Setting.SIDE, Narrator.key(side));
            }
        });
        boolean keepsPosition = match.awaitsPlayers();
        begin(keepsPosition ? match.beginning() : Game.start(settings.rules()), opponent, side, keepsPosition);
    }

    /** Goes on from {@code game}, outside the record. A history that could not be saved is left behind. */
    public void playFrom(Game game, Opponent opponent, Side side) {
        begin(Link.canHold(game) ? game : Game.from(game.rules(), game.position()), opponent, side, true);
    }

    /** Sets flying or the draw limit: for this game if no turn has been played, else from the next. */
    public void setRule(Setting rule, String value) {
        settings.set(rule, value);
        if (match.game().length() == 0 && !match.isOver()) {
            match.changeRules(settings.rules());
            settle();
        } else {
            changed();
        }
    }

    /** Whether the chosen rules differ from this game's, and so wait for the next. */
    public boolean rulesWait() {
        return !settings.rules().equals(match.game().rules());
    }

    public boolean canUndo() {
        return input.isHalfMade() || match.canUndo();
    }

    public void undo() {
        if (input.isHalfMade()) {
            Turn move = input.millMove();
            int selected = input.selected();
            redoHalf = move != null ? () -> input.enter(move) : () -> input.tap(selected);
            input.cancel();
            changed();
        } else if (match.canUndo()) {
            match.undo();
            settle();
        }
    }

    public boolean canRedo() {
        return redoHalf != null || match.canRedo();
    }

    public void redo() {
        Runnable half = redoHalf;
        redoHalf = null;
        if (half != null) {
            half.run();
            changed();
        } else if (match.canRedo()) {
            match.redo();
            settle();
        }
    }

    public void resign() {
        if (!match.isOver()) {
            match.resign();
            settle();
        }
    }

    /** Whether the computer should move but cannot; {@link #retryWith} is the way on. */
    public boolean isStalled() {
        return !computer.trouble().isNone();
    }

    /** Asks again for the computer's turn, of the same level or of another that takes the game over. */
    public void retryWith(Opponent level) {
        match.handTo(level);
        settle();
    }

    /** The level to offer after a run of wins that this game has just extended. */
    public @Nullable Opponent nextLevel() {
        boolean earned = match.winner() == match.side()
                && !match.isSetUp()
                && !match.isAssisted()
                && records.against(match.opponent()).streak() >= WINS_FOR_NEXT_LEVEL;
        return earned ? match.opponent().stronger() : null;
    }

    /**
     * Says something in the status until the position changes; ignored if {@code about} is no longer on the board.
     *
     * @param turn the turn to point out, which makes this a game with hints; null for a mere message
     */
    public void showHint(Game about, @Nullable Turn turn, Phrase words) {
        if (!about.equals(match.game()) || !input.isOpen()) {
            return;
        }
        remark = words;
        hint = turn;
        if (turn != null) {
            input.cancel();
            assist();
        }
        changed();
    }

    /** Makes this a game with hints, as when it is looked at with the engine before it is over. */
    public void assist() {
        match.assist();
        saver.accept(match.toJson());
    }

    public Match match() {
        return match;
    }

    /** Runs after anything that may change the scene. */
    public void onChange(Runnable listener) {
        changeListeners.add(listener);
    }

    /** Runs once for each game that ends; what it stores is written together with the record. */
    public void onFinish(Consumer<Match> listener) {
        finishListeners.add(listener);
    }

    @Override
    public TurnInput input() {
        return input;
    }

    @Override
    public void tap(int point) {
        beforeInput();
        input.tap(point);
    }

    @Override
    public void type(String text) {
        beforeInput();
        input.type(text);
    }

    @Override
    public Scene scene() {
        Scene scene = PlayScenes.describe(match, input, computer);
        if (hint != null) {
            scene.suggest(hint, Tone.HINT);
        }
        if (!remark.isNone() && input.refusal().isNone() && !input.isHalfMade()) {
            scene.sentence(remark, input.isOpen() ? Tone.HINT : Tone.NEUTRAL);
        }
        return scene;
    }

    private void beforeInput() {
        redoHalf = null;
        if (computer.isThinking() && computer.loading() < 0) {
            remark = Phrase.of("refused.wait");
        }
    }

    private void begin(Game game, Opponent opponent, Side side, boolean setUp) {
        match = new Match(newId(), game, opponent, side, setUp);
        // A game that is over before anyone has played is not a result.
        match.claimCount();
        settle();
    }

    private void play(Turn turn) {
        match.play(turn);
        settle();
    }

    private void settle() {
        store.together(() -> {
            if (match.claimCount() && records.add(match)) {
                for (Consumer<Match> listener : finishListeners) {
                    listener.accept(match);
                }
            }
            saver.accept(match.toJson());
        });
        proceed();
    }

    private void proceed() {
        computer.stop();
        remark = Phrase.NONE;
        hint = null;
        redoHalf = null;
        if (match.isOver()) {
            input.lock(match.game());
        } else if (match.isComputersTurn()) {
            input.lock(match.game());
            computer.think(match.game(), match.opponent(), this::play, this::changed);
        } else {
            input.offer(match.game());
            computer.prepare(match.opponent());
        }
        changed();
    }

    private void changed() {
        for (Runnable listener : changeListeners) {
            listener.run();
        }
    }

    private String newId() {
        return Integer.toHexString(dice.next()) + Integer.toHexString(dice.next());
    }
}
