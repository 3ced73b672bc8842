package muehle.app.study;

import java.util.List;
import java.util.function.Consumer;
import muehle.app.App;
import muehle.app.Links;
import muehle.app.archive.PastGame;
import muehle.app.board.Presenters;
import muehle.app.link.Link;
import muehle.app.play.Match;
import muehle.app.play.Play;
import muehle.app.play.Seat;
import muehle.app.play.Seats;
import muehle.app.port.Engines;
import muehle.app.port.Scheduler;
import muehle.app.text.Phrase;
import muehle.engine.analysis.Reviewer;
import muehle.engine.game.State;
import muehle.engine.pgn.Scoresheet;
import muehle.engine.rules.InputException;
import muehle.engine.search.Level;

/** The parts of study, and the ways by which a game passes between them and play. */
public final class Study {
    private final Play play;
    private final Links links;
    private final Presenters games;
    private final Scheduler scheduler;
    private final Consumer<Phrase> notices;
    private final Analysis analysis;
    private final AnalysisAddress address;
    private final Import importer;

    public Study(App app, Consumer<Phrase> notices) {
        this.notices = notices;
        play = app.play();
        links = app.links();
        games = app.games();
        scheduler = app.scheduler();
        analysis = new Analysis(games, app.engines());
        address = new AnalysisAddress(app.router(), games, analysis);
        importer = new Import(app.engines().get(new Engines.Kind("reader")), games, this::openRecord);
    }

    /** The game being played, as it stands. */
    public StudiedGame present() {
        Match match = play.match();
        return StudiedGame.played(match.game(), match.result(), match.seats(), scheduler.now());
    }

    /** Goes to the analysis board with a past game; one that is damaged gets a notice instead. */
    public void open(PastGame past, boolean reviewed) {
        try {
            State game = past.replay(games);
            address.go(StudiedGame.played(game, past.resultOf(game), past.seats(), past.time()), reviewed);
        } catch (InputException damaged) {
            notices.accept(Phrase.of("games.damaged", Phrase.cause(damaged)));
        }
    }

    /** Goes to the analysis board with a position. */
    public void open(State game) {
        address.go(StudiedGame.bare(game), false);
    }

    /** Goes on from the analysis board, beside the saved game. */
    public void playOn(Seats seats) {
        links.playFrom(playable(analysis.explorer().shown()), seats);
    }

    /**
     * Plays a criticised turn again, against the same level or else Master. If it was the computer's, the player keeps
     * their colour and gets the chance that it gave them.
     */
    public void tryAgain() {
        State after = analysis.explorer().game().upTo(analysis.criticisedTurn());
        Seats seats = analysis.studied().seats();
        if (seats.of(after.lastMover()).isComputer()) {
            links.playFrom(playable(after), seats);
        } else {
            Seat opponent = seats.hasComputer() ? seats.opponent() : new Seat(Level.MASTER);
            links.playFrom(playable(after.upTo(after.length() - 1)), new Seats(after.lastMover(), opponent));
        }
    }

    /** Notes that the board's values were seen for the unfinished game being played, which is help like a hint. */
    public void noteHelp() {
        Match match = play.match();
        String studied = Link.to(analysis.explorer().game()).toString();
        if (!match.isOver()
                && match.game().length() > 0
                && studied.equals(Link.to(match.game()).toString())) {
            play.assist();
        }
    }

    public Analysis analysis() {
        return analysis;
    }

    public AnalysisAddress address() {
        return address;
    }

    public Import importer() {
        return importer;
    }

    private void openRecord(Scoresheet sheet, List<Phrase> remarks) {
        address.go(StudiedGame.of(sheet), false);
        remarks.forEach(notices);
        if (sheet.game().ignoredDrawAt() >= 0) {
            notices.accept(Phrase.of("import.pastDraw", sheet.game().ignoredDrawAt()));
        }
    }

    /** A game of ours cannot have a draw behind it, so the history of a record that plays past one is left behind. */
    private static State playable(State game) {
        return Reviewer.goingOn(game.ignoredDrawAt() >= 0 ? game.withoutHistory() : game);
    }
}
