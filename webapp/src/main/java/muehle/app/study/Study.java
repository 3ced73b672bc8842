package muehle.app.study;

import java.util.HashMap;
import java.util.function.Consumer;
import muehle.app.engine.EngineClient;
import muehle.app.play.Match;
import muehle.app.play.Opponent;
import muehle.app.play.Play;
import muehle.app.port.Scheduler;
import muehle.app.store.Store;
import muehle.app.text.Phrase;
import muehle.engine.analysis.Reviewer;
import muehle.engine.nine.NineMensMorris;
import muehle.engine.record.GameRecord;
import muehle.engine.rules.Game;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Side;

/** The parts of study, and the ways by which a game passes between them and play. */
public final class Study {
    private final Play play;
    private final Scheduler scheduler;
    private final Consumer<Phrase> notices;
    private final Hints hints;
    private final Analysis analysis;
    private final PastGames pastGames;
    private final SetUp setUp = new SetUp();
    private final Import importer;

    /** Must be made before the first game is opened, so that none ends unrecorded. */
    public Study(Store store, Play play, EngineClient fullEngine, Scheduler scheduler, Consumer<Phrase> notices) {
        this.play = play;
        this.scheduler = scheduler;
        this.notices = notices;
        hints = new Hints(play, fullEngine);
        analysis = new Analysis(fullEngine);
        importer = new Import(fullEngine, this::openRecord);
        pastGames = new PastGames(store);
        play.onFinish(match -> pastGames.add(PastGame.of(match, scheduler.now())));
    }

    /** The game being played, as it stands. */
    public Subject present() {
        Match match = play.match();
        return Subject.played(match.game(), match.result(), match.opponent(), match.side(), scheduler.now());
    }

    /** Puts the game being played on the analysis board, unless it is there already with its review. */
    public void openPresent() {
        Subject shown = analysis.subject();
        if (!analysis.explorer().game().equals(play.match().game())
                || !shown.record().result().equals(play.match().result())) {
            analysis.open(present());
        }
    }

    /** Puts a past game on the analysis board; false, with a notice, if it is damaged. */
    public boolean open(PastGame game) {
        try {
            analysis.open(game.open());
            return true;
        } catch (InputException damaged) {
            notices.accept(Phrase.of("games.damaged", Phrase.cause(damaged)));
            return false;
        }
    }

    /** Puts the set-up on the analysis board; false if no game can begin there. */
    public boolean finishSetUp() {
        Game game = setUp.game();
        if (game != null) {
            analysis.open(Subject.of(new GameRecord(game, new HashMap<>())));
        }
        return game != null;
    }

    /** Replaces the game being played by one that goes on from the analysis board. */
    public void playOn(Opponent opponent, Side side) {
        play.playFrom(playable(analysis.explorer().shown()), opponent, side);
    }

    /** Replaces the game being played by one from before the shown turn, against the same level or else Master. */
    public void tryAgain() {
        Game shown = analysis.explorer().shown();
        Game before = playable(shown.upTo(shown.length() - 1));
        Opponent opponent = analysis.subject().opponent();
        play.playFrom(
                before,
                opponent.isComputer() ? opponent : Opponent.MASTER,
                before.position().side());
    }

    /** Notes that the board's values were seen for the unfinished game being played, which is help like a hint. */
    public void noteHelp() {
        Match match = play.match();
        if (!match.isOver()
                && match.game().length() > 0
                && analysis.explorer().game().equals(match.game())) {
            play.assist();
        }
    }

    public Hints hints() {
        return hints;
    }

    public Analysis analysis() {
        return analysis;
    }

    public PastGames pastGames() {
        return pastGames;
    }

    public SetUp setUp() {
        return setUp;
    }

    public Import importer() {
        return importer;
    }

    private void openRecord(GameRecord record) {
        analysis.open(Subject.of(record));
        if (record.game().ignoredDrawAt() >= 0) {
            notices.accept(Phrase.of("import.pastDraw", record.game().ignoredDrawAt()));
        }
    }

    /** A game of ours cannot have a draw behind it, so the history of a record that plays past one is left behind. */
    private static Game playable(Game game) {
        boolean pastDraw = game.ignoredDrawAt() >= 0;
        return NineMensMorris.game(
                Reviewer.goingOn(NineMensMorris.state(pastDraw ? Game.from(game.rules(), game.position()) : game)));
    }
}
