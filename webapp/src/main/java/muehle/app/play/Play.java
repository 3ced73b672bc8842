package muehle.app.play;

import java.util.ArrayList;
import java.util.List;
import muehle.app.board.BoardController;
import muehle.app.board.Presenter;
import muehle.app.board.Presenters;
import muehle.app.board.Scene;
import muehle.app.board.Tone;
import muehle.app.board.TurnInput;
import muehle.app.port.Scheduler;
import muehle.app.settings.Setting;
import muehle.app.settings.Settings;
import muehle.app.store.Store;
import muehle.app.text.Phrase;
import muehle.engine.game.BoardAnnotation;
import muehle.engine.game.Option;
import muehle.engine.game.Result;
import muehle.engine.game.RuleSet;
import muehle.engine.game.State;
import org.jspecify.annotations.Nullable;

/** The match being played. Every change of it ends in {@link #settle}, which saves it and sees to whose turn it is. */
public final class Play implements BoardController {
    private final Store store;
    private final Settings settings;
    private final Records records;
    private final Presenters games;
    private final Computer computer;
    private final Matches matches;
    private final NewMatches newMatches;
    private final Timekeeper timekeeper;
    private final List<Runnable> changeListeners = new ArrayList<>();
    private Runnable saved = () -> {};
    private Match match;
    private TurnInput input;
    private Advice advice = Advice.NONE;

    /** What the coach has stopped the game for, until the player takes the turn back or plays on. */
    private @Nullable Slip slip;

    /** Enters again the half-made turn that was just undone. */
    private @Nullable Runnable redoHalf;

    public Play(Store store, Records records, NewMatches newMatches, Computer computer, Scheduler scheduler) {
        this.store = store;
        this.records = records;
        this.newMatches = newMatches;
        this.computer = computer;
        matches = newMatches.matches();
        settings = newMatches.settings();
        games = newMatches.games();
        timekeeper = new Timekeeper(this, scheduler);
        Presenter first = games.all().get(0);
        match = new Match("", Mode.LINKED, RuleSet.usual(first.variant()).start(), Seats.TWO_PEOPLE, false);
        input = first.input(this::play);
    }

    /** Puts a match on the board. Nothing is saved until it changes. */
    public void open(Match other) {
        timekeeper.pause(true);
        show(other);
    }

    /** Takes in what another tab has played in this match or in its place; false if there was nothing. */
    public boolean catchUp() {
        Match successor = matches.successor(match);
        if (successor != null) {
            show(successor);
        }
        return successor != null;
    }

    /** Replaces the game by a new one between the same players. */
    public void newGame() {
        replace(newMatches.after(match, match.chosenSeats(), match.clock().control()));
    }

    public void newGame(Seats seats) {
        newGame(seats, match.clock().control());
    }

    /** Replaces the game by a new one on other terms, and remembers the choice. */
    public void newGame(Seats seats, TimeControl clock) {
        store.together(() -> newMatches.rememberChoice(match.chosenSeats(), seats));
        replace(newMatches.onOtherTerms(match, seats, clock));
    }

    public void rematch() {
        replace(newMatches.rematch(match));
    }

    /** Ends the match in a way that the board does not show. */
    public void end(Result result) {
        if (!match.isOver()) {
            change(() -> match.end(result));
        }
    }

    public void resign() {
        end(Result.resignedBy(match.resigner()));
    }

    /** Sets a rule: for this game if no turn has been played, else from the next. */
    public void setRule(Option rule, String value) {
        settings.set(match.game().variant(), rule, value);
        if (match.game().length() == 0 && !match.isOver()) {
            change(() -> match.changeRules(settings.rules(match.game().variant())));
        } else {
            changed();
        }
    }

    /** Whether the chosen rules differ from this game's, and so wait for the next. */
    public boolean rulesWait() {
        return !settings.rules(match.game().variant()).equals(match.game().rules());
    }

    public boolean canUndo() {
        return input.isHalfMade() || match.canUndo();
    }

    public void undo() {
        if (input.isHalfMade()) {
            redoHalf = input.again();
            input.cancel();
            changed();
        } else if (match.canUndo()) {
            change(() -> {
                match = match.isOver() ? newMatches.copy(match) : match;
                match.undo();
            });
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
            change(match::redo);
        }
    }

    /** Whether the computer should move but cannot; {@link #retryWith} is the way on. */
    public boolean isStalled() {
        return !computer.failure().isNone();
    }

    /** Whether the computer's data is so long in coming that the player may prefer another level. */
    public boolean isDelayed() {
        return computer.isDelayed();
    }

    /** Asks again for the computer's turn, of the same level or of another that takes the game over. */
    public void retryWith(Seat level) {
        change(() -> match.seat(match.seats().against(level)));
    }

    /** Whether the coach waits for the player to take the last turn back or to {@link #playOn}. */
    public boolean isHeld() {
        return slip != null;
    }

    public void playOn() {
        if (isHeld()) {
            change(() -> {});
        }
    }

    /** Switches the coach, who makes this a game with help from the next turn on. */
    public void setCoach(boolean on) {
        settings.set(Setting.COACH, on ? "on" : "off");
        if (isCoached() && match.game().length() > 0) {
            assist();
        }
        playOn();
        changed();
    }

    /**
     * Says something in the status until the position changes; ignored if {@code about} is no longer on the board.
     *
     * @param turn the turn to point out, which makes this a game with hints; empty for a mere message
     */
    public void showHint(State about, String turn, Phrase words) {
        showHint(about, turn, words, List.of());
    }

    /** The same, with the reason drawn on the board. */
    void showHint(State about, String turn, Phrase words, List<BoardAnnotation> reason) {
        if (!about.equals(match.game()) || !input.isOpen()) {
            return;
        }
        advice = new Advice(words, turn, reason);
        if (!turn.isEmpty()) {
            if (!input.completions().contains(turn)) {
                input.cancel();
            }
            assist();
        }
        changed();
    }

    /** Makes this a game with hints, as when it is looked at with the engine before it is over. */
    public void assist() {
        if (!match.isAssisted() && !match.isOver()) {
            amend(match::assist);
        }
    }

    public Match match() {
        return match;
    }

    public Timekeeper timekeeper() {
        return timekeeper;
    }

    public Presenter presenter() {
        return games.of(match.game());
    }

    /** Runs after anything that may change the scene. */
    public void onChange(Runnable listener) {
        changeListeners.add(listener);
    }

    /** Sets what runs after each change of the match itself. */
    public void onSave(Runnable listener) {
        saved = listener;
    }

    @Override
    public TurnInput input() {
        return input;
    }

    @Override
    public void tap(int place) {
        if (admitsInput()) {
            input.tap(place);
        }
    }

    @Override
    public void type(String text) {
        if (admitsInput()) {
            input.type(text);
        }
    }

    @Override
    public Scene scene() {
        Scene scene = PlayScenes.describe(match, input, computer, records);
        boolean hinted = advice.draw(scene, input);
        if (slip != null) {
            slip.show(scene);
        } else if (timekeeper.isPaused() && input.isOpen()) {
            scene.sentence(Phrase.of("table.paused"), Tone.NEUTRAL);
        } else if (!hinted
                && isCoached()
                && input.isOpen()
                && input.completions().isEmpty()) {
            Phrase threats = scene.markThreats();
            scene.sentence(input.error().isNone() ? threats.then(scene.sentence()) : scene.sentence(), scene.tone());
        }
        advice.say(scene, input);
        return scene;
    }

    /** Makes and saves a change that leaves the board as it is. */
    void amend(Runnable step) {
        if (!yieldsToOtherTab()) {
            step.run();
            save();
        }
    }

    void changed() {
        changeListeners.forEach(Runnable::run);
    }

    private boolean isCoached() {
        return settings.isOn(Setting.COACH) && match.seats().hasComputer();
    }

    private boolean admitsInput() {
        redoHalf = null;
        if (computer.isThinking() && computer.loading() < 0) {
            advice = Advice.of(Phrase.of("refused.wait"));
        } else if (advice.turn().isEmpty()) {
            advice = Advice.NONE;
        }
        return timekeeper.admitsInput();
    }

    private void replace(Match next) {
        change(() -> {
            if (!match.isOver()) {
                matches.delete(match.id());
            }
            match = next;
        });
    }

    private void play(String turn) {
        if (!yieldsToOtherTab()) {
            boolean coached = isCoached() && !match.isComputersTurn();
            // The computer answers during a pause too, when nobody may be there to see the player's clock start.
            boolean paused = timekeeper.isPaused();
            match.play(turn);
            if (coached) {
                match.assist();
            }
            settle(coached && !match.isOver() ? Slip.in(match.game(), presenter()) : null, paused);
        }
    }

    private void change(Runnable step) {
        if (!yieldsToOtherTab()) {
            step.run();
            settle(null, false);
        }
    }

    /** Rather than overwrite what another tab has played, this one shows it and drops the player's action. */
    private boolean yieldsToOtherTab() {
        if (!catchUp()) {
            return false;
        }
        advice = Advice.of(Phrase.of("play.otherTab"));
        changed();
        return true;
    }

    private void settle(@Nullable Slip found, boolean paused) {
        match.hold(found != null);
        timekeeper.run(!paused);
        Match original = match.isOver() ? matches.withSameEnding(match) : null;
        if (original != null) {
            // Undo and Redo after the end make no second result.
            matches.delete(match.id());
            matches.makeCurrent(original);
            match = original;
            saved.run();
        } else {
            save();
        }
        proceed(found);
    }

    private void save() {
        // Merely opening a link must not add to the player's games.
        if (match.mode() != Mode.LINKED || !match.isUntouched() || match.isOver() || matches.has(match.id())) {
            matches.save(match);
        }
        records.add(match);
        if (match.isOver()) {
            store.keep();
        }
        saved.run();
    }

    private void show(Match other) {
        match = other;
        timekeeper.run(false);
        proceed(match.isHeld() ? Slip.in(match.game(), presenter()) : null);
    }

    private void proceed(@Nullable Slip found) {
        slip = found;
        computer.stop();
        advice = Advice.NONE;
        redoHalf = null;
        input = presenter().input(this::play);
        input.lock(match.game());
        Seat opponent = match.seats().opponent();
        if (match.isComputersTurn() && slip == null) {
            computer.think(match, timekeeper.allot(), this::play, this::changed);
        } else if (!match.isOver() && slip == null) {
            input.offer(match.game());
            if (opponent.isComputer()) {
                computer.prepare(opponent.engine(match.game().rules()));
            }
        }
        changed();
    }
}
