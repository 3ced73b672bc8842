package muehle.app.play;

import java.util.List;
import muehle.app.engine.EngineClient;
import muehle.app.engine.EnginePool;
import muehle.app.engine.EngineQuery;
import muehle.app.text.Phrase;
import muehle.engine.analysis.AnalysisText;
import muehle.engine.computer.TurnValue;
import muehle.engine.game.State;
import muehle.engine.notation.Words;
import muehle.engine.search.Level;
import org.jspecify.annotations.Nullable;

/** Asks Master for a good turn in the game being played, and words its reason. */
public final class Hints {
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
        State game = play.match().game();
        asked = game;
        EngineClient master = engines.get(play.presenter().engine(Level.MASTER));
        List<String> completions = play.input().completions();
        if (completions.isEmpty()) {
            query.ask(master, game, "hint", "hint", answer -> show(game, answer));
        } else {
            query.ask(master, game, "assess", "assessed", answer -> showBestOf(completions, game, answer));
        }
    }

    private void sayState() {
        if (asked != null) {
            play.showHint(asked, "", query.state("hint.looking"));
        }
    }

    /** Takes {@code hint TURN STANDING REASON DETAIL...}. */
    private void show(State game, List<String> answer) {
        List<String> words = Words.split(answer.get(answer.size() - 1));
        Phrase details = Phrase.join(", ", words.subList(4, words.size()));
        Phrase reason = Phrase.of("hint.reason." + words.get(3), words.get(1), details);
        boolean saysAll = words.get(2).equals("open") || words.get(3).equals("wins-game");
        Phrase standing = saysAll ? Phrase.NONE : Phrase.of("hint.standing." + words.get(2));
        play.showHint(game, words.get(1), reason.then(standing));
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
