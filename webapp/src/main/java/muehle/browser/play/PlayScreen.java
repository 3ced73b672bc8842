package muehle.browser.play;

import java.util.Objects;
import muehle.app.App;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.app.play.Match;
import muehle.app.play.Mode;
import muehle.app.play.NextStep;
import muehle.app.play.Play;
import muehle.app.play.Seat;
import muehle.app.route.View;
import muehle.app.settings.Setting;
import muehle.app.text.Phrase;
import muehle.app.train.Progress;
import muehle.browser.analysis.StudyScreens;
import muehle.browser.board.MoveList;
import muehle.browser.board.Shortcuts;
import muehle.browser.board.Stage;
import muehle.browser.dom.ActionBar;
import muehle.browser.dom.El;
import muehle.browser.dom.Icons;
import muehle.browser.dom.Ui;
import muehle.browser.page.Page;
import muehle.browser.platform.Browser;
import muehle.browser.shell.Screen;
import muehle.engine.full.Games;
import muehle.engine.game.Result;
import muehle.engine.game.Variant;
import muehle.engine.rules.Side;
import muehle.engine.search.Level;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/** The match against the computer or at one table, with only the buttons that it needs at this moment. */
public final class PlayScreen implements Screen {
    private final Ui ui;
    private final Stage stage;
    private final App app;
    private final Play play;
    private final Progress progress;
    private final StudyScreens studyScreens;

    /** Null until the screen is built. */
    private @Nullable Controls controls;

    public PlayScreen(Page page, StudyScreens studyScreens) {
        ui = page.ui();
        stage = page.stage();
        app = page.app();
        play = app.play();
        progress = page.progress();
        this.studyScreens = studyScreens;
        play.onChange(() -> stage.refreshFor(play));
        // A clock that nobody can see should cost nobody the game.
        Window.current()
                .addEventListener("visibilitychange", event -> play.timekeeper().pause(true));
        Window.current().addEventListener("pagehide", event -> play.timekeeper().pause(true));
    }

    /** The address for playing a friend leads on to the game, with the sheet open. */
    @Override
    public void enter() {
        Link address = app.router().address();
        if (View.of(address) == View.FRIENDS) {
            app.router().redirect(Link.of(Games.of(address.gameId())).with(address.only(Link.LOOK)));
            openSheet(NewGameSheet.HERE);
        }
    }

    @Override
    public El build() {
        controls = new Controls();
        return controls.mount();
    }

    @Override
    public El besideTitle() {
        return Objects.requireNonNull(controls).rules.element();
    }

    @Override
    public void close() {
        play.timekeeper().pause(true);
    }

    private Variant game() {
        return play.match().game().variant();
    }

    private void openSheet(String kind) {
        new NewGameSheet(ui, app, kind, play.match().seats().side()).open();
    }

    /** An embedded board keeps its host's choices, and has no other way back to the position that it was made for. */
    private void newGame() {
        Match match = play.match();
        Runnable again = match.game().hasUsualStart() ? play::newGame : play::rematch;
        if (!app.links().isEmbedded()) {
            openSheet(match.seats().hasComputer() ? NewGameSheet.COMPUTER : NewGameSheet.HERE);
        } else if (match.isUnderWay()) {
            ui.confirm("discard.title", app.records().discarding(match), "play.new-game", again);
        } else {
            again.run();
        }
    }

    private void askToResign(Side loser) {
        Match match = play.match();
        Phrase question = match.seats().hasComputer()
                ? Phrase.of("resign.question")
                : Phrase.of("resign.questionFor", match.seats().name(loser));
        El dialog = ui.confirm("resign.title", question, "play.resign", () -> {
            // A host page may have loaded another game meanwhile.
            if (match.equals(play.match())) {
                play.end(Result.resignedBy(loser));
            }
        });
        dialog.flag("turned", match.isFacing() && loser != match.seats().side());
    }

    private @Nullable NextStep nextStep() {
        if (!play.match().isOver()) {
            return null;
        }
        boolean puzzleIsDue = game().hasPuzzles() && !progress.hasSolvedDaily(game(), Browser.today());
        return NextStep.after(
                play.match(),
                play.presenter(),
                app.records(),
                lesson -> progress.hasFinished(game(), lesson),
                puzzleIsDue);
    }

    private void takeStep() {
        NextStep step = nextStep();
        if (step != null && step.opponent() != null) {
            step.start(play, app.records(), app.settings());
            stage.focusBoard();
        } else if (step != null) {
            app.router().go(step.task(), new Json().put("example", step.task().has("lesson")));
        }
    }

    private void turnBoard() {
        app.settings().toggle(Setting.TURNED);
    }

    /** One building of the screen's own elements. */
    private final class Controls {
        private final RulesChip rules =
                new RulesChip(ui, () -> play.match().game().rules(), play, app.settings());
        private final TableControls table = new TableControls(ui, stage, play, PlayScreen.this::askToResign);
        private final MomentCard moment = new MomentCard(ui, studyScreens.study(), app.games());
        private final MoveList moves = new MoveList(ui);
        private final El undo = ui.action("play.undo", "undo", Icons.UNDO, play::undo);
        private final El redo = ui.action("play.redo", "redo", Icons.REDO, play::redo);
        private final El hint = ui.action("play.hint", "hint", Icons.HINT, this::hint);
        private final El newGame = ui.action("play.new-game", "new-game", Icons.PLUS, PlayScreen.this::newGame);
        private final El resign = ui.action(
                "play.resign",
                "resign",
                Icons.FLAG,
                () -> askToResign(
                        play.match().isFacing()
                                ? play.match().seats().side()
                                : play.match().resigner()));
        private final El learn =
                ui.action("play.learn", "learn", Icons.BOOK, () -> app.router().go(View.howToPlay(game())));
        private final El friend = ui.action("friend.title", "friend", Icons.PEOPLE, () -> openSheet(NewGameSheet.HERE));
        private final El coach =
                ui.toggle("coach.switch", false, play::setCoach).attr("data-setting", "coach");
        private final El analyse = ui.action(
                "analysis.open",
                "analyse",
                Icons.LENS,
                () -> studyScreens.study().open(play.match(), false));
        private final El turn = ui.action("nav.turn", "turn", Icons.AGAIN, PlayScreen.this::turnBoard);
        private final El ownGame = ui.action(
                "link.ownGame", "own-game", Icons.BOARD, () -> app.router().go(Link.of(game())));
        private final El step = ui.action("end.rematch", "next-step", Icons.ONWARD, PlayScreen.this::takeStep)
                .flag("primary", true);
        private final El rematch = onward("end.rematch", "rematch", Icons.AGAIN, play::rematch);
        private final El takeBack =
                onward("coach.takeBack", "take-back", Icons.UNDO, play::undo).flag("primary", true);
        private final El playOn = onward("coach.playOn", "play-on", Icons.ONWARD, play::playOn);
        private final El retry = onward(
                "stalled.retry",
                "retry",
                Icons.AGAIN,
                () -> play.retryWith(play.match().chosenSeats().opponent()));
        private final El handOver = onward(
                        "stalled.hard", "hand-over", Icons.ONWARD, () -> play.retryWith(new Seat(Level.HARD)))
                .flag("primary", true);
        private final ActionBar bar = new ActionBar(
                ui,
                step,
                rematch,
                takeBack,
                playOn,
                retry,
                handOver,
                table.accept(),
                table.decline(),
                learn,
                friend,
                newGame,
                undo,
                redo,
                hint,
                table.pause(),
                table.draw(),
                resign,
                coach,
                analyse,
                ui.action("share.open", "share", Icons.SHARE, studyScreens::openShare),
                turn,
                ownGame);

        El mount() {
            El root = stage.mount(
                    play,
                    new Shortcuts(play::undo, play::redo, this::hint),
                    this::update,
                    moment.element(),
                    bar.element(),
                    moves.element());
            table.mount();
            return root;
        }

        /** People at a table get no help from the computer. */
        private boolean allowsHelp() {
            return play.match().mode() != Mode.TABLE;
        }

        private void hint() {
            if (allowsHelp()) {
                app.hints().ask();
            }
        }

        private void update() {
            Match match = play.match();
            Seat opponent = match.seats().opponent();
            boolean welcome = opponent.isComputer()
                    && !match.isOver()
                    && !match.isSetUp()
                    && !match.isUnderWay()
                    && !play.canRedo()
                    && !app.links().isEmbedded();
            boolean stuck = play.isStalled() || play.isDelayed();
            boolean mayHandOver = stuck && (opponent.level() == Level.MASTER || opponent.isAdaptive());
            NextStep next = app.links().isEmbedded() ? null : nextStep();

            undo.enabled(play.canUndo());
            redo.enabled(play.canRedo());
            hint.enabled(play.input().isOpen()).shown(allowsHelp());
            resign.enabled(!match.isOver());
            coach.attr("aria-checked", app.settings().isOn(Setting.COACH)).shown(opponent.isComputer());
            analyse.shown(allowsHelp());
            turn.shown(!match.isFacing());
            ownGame.shown(app.links().hidesOwnGame());
            learn.shown(welcome);
            friend.shown(welcome);
            ui.relabel(newGame, Phrase.of(welcome ? "play.level" : "play.new-game"));
            new El(newGame.node().querySelector("path")).attr("d", welcome ? Icons.SLIDERS : Icons.PLUS);
            takeBack.shown(play.isHeld());
            playOn.shown(play.isHeld());
            retry.shown(play.isStalled());
            handOver.shown(mayHandOver);
            ui.relabel(step.shown(next != null), next == null ? Phrase.NONE : next.label());
            rematch.shown(match.isOver()).flag("primary", next == null);
            ui.relabel(rematch, Phrase.of(match.series().isUnderWay() ? "end.nextSet" : "end.rematch"));
            table.update();
            rules.show(match.game().rules(), match.series(), match.isOver());
            moment.show(match.isOver() ? match : null);
            moves.show(match.game());

            if (play.isHeld()) {
                bar.ask(takeBack, playOn);
            } else if (play.isStalled() || mayHandOver) {
                bar.ask(retry, handOver);
            } else if (table.awaitsAnswer()) {
                bar.ask(table.accept(), table.decline());
            } else if (app.links().isEmbedded()) {
                bar.show(undo, match.isOver() ? rematch : hint, newGame);
            } else if (match.isOver()) {
                bar.ask(next == null ? rematch : step, next == null ? newGame : rematch);
            } else if (welcome) {
                bar.show(learn, friend, newGame);
            } else {
                bar.show(undo, allowsHelp() ? hint : match.clock().isOn() ? table.pause() : table.draw(), newGame);
            }
        }

        private El onward(String key, String name, String icon, Runnable action) {
            return ui.action(key, name, icon, stage.onward(action));
        }
    }
}
