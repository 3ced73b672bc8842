package muehle.app.play;

import java.util.List;
import muehle.app.engine.EngineClient;
import muehle.app.engine.EnginePool;
import muehle.app.engine.EngineQuery;
import muehle.app.port.Engines;
import muehle.app.text.Phrase;
import muehle.engine.analysis.AnalysisText;
import muehle.engine.analysis.Hint;
import muehle.engine.game.Explanation;
import muehle.engine.game.GameEngine;
import muehle.engine.game.State;
import muehle.engine.game.TurnValue;
import muehle.engine.search.Level;
import org.jspecify.annotations.Nullable;

/** Asks Master for a good turn in the game being played, and words its reason. */
public final class Hints {
    /** A slow device searches less, so that the hint comes within 1.5 s. */
    private static final int MILLIS = 1000;

    /** The first hint has spent the rest of that time on starting Master. */
    private static final int FIRST_MILLIS = 400;

    private static final int NODES = 600_000;

    private final Play play;
    private final EnginePool engines;
    private final EngineQuery query = new EngineQuery(this::sayState);
    private @Nullable State asked;

    public Hints(Play play, EnginePool engines) {
        this.play = play;
        this.engines = engines;
        play.onChange(() -> {
            if (!play.match().game().equals(asked) || !play.input().isOpen()) {
                query.cancel();
            }
        });
    }

    /** Does nothing unless a person is to move. */
    public void ask() {
        if (!play.input().isOpen() || query.isBusy()) {
            return;
        }
        // Master's data may have to load first, which should not cost the player's time.
        play.timekeeper().pause(true);
        State game = play.match().game();
        asked = game;
        // Unbeatable's worker holds Master too, and a second one would take as much memory again.
        EngineClient master = engines.get(Engines.Kind.of(
                game.rules(),
                play.match().seats().opponent().isUnbeatable() ? GameEngine.UNBEATABLE : Level.MASTER.id()));
        String limits = " movetime " + (master.isReady() ? MILLIS : FIRST_MILLIS) + " nodes " + NODES;
        List<String> completions = play.input().completions();
        if (completions.isEmpty()) {
            query.ask(master, game, AnalysisText.FULL_HINT + limits, "hint", answer -> show(game, answer));
        } else {
            query.ask(master, game, "assess" + limits, "assessed", answer -> showBestOf(completions, game, answer));
        }
    }

    private void sayState() {
        if (asked != null) {
            play.showHint(asked, "", query.state("hint.looking"));
        }
    }

    private void show(State game, List<String> answer) {
        Hint hint = AnalysisText.hint(answer);
        Explanation why = hint.explanation();
        Phrase reason = Phrase.of("hint.reason." + why.reason(), hint.turn(), Phrase.join(", ", why.details()));
        String standing = hint.standing().id();
        // That a game is lost against perfect play means little against an opponent who is far from it.
        Level level = play.match().seats().opponent().level();
        boolean strong = level == Level.HARD || level == Level.MASTER;
        boolean silent =
                standing.equals("open") || why.reason().equals("wins-game") || (standing.endsWith("lost") && !strong);
        play.showHint(
                game,
                hint.turn(),
                silent ? reason : reason.then(Phrase.of("hint.standing." + standing)),
                why.annotations());
    }

    /** A player who has begun a turn wants to know how to finish it. */
    private void showBestOf(List<String> completions, State game, List<String> answer) {
        for (TurnValue value : AnalysisText.assessments(answer)) {
            if (completions.contains(value.turn())) {
                play.showHint(game, value.turn(), Phrase.of("play.finishWith", value.turn()));
                return;
            }
        }
    }
}
