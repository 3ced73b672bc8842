package muehle.app.study;

import java.util.List;
import muehle.app.engine.EngineClient;
import muehle.app.engine.Reply;
import muehle.app.play.Play;
import muehle.app.text.Phrase;
import muehle.engine.notation.TurnText;
import muehle.engine.notation.Words;
import muehle.engine.rules.Game;
import org.jspecify.annotations.Nullable;

/** Asks Master for a good turn in the game being played, and words its reason. */
public final class Hints {
    private final Play play;
    private final EngineClient engine;
    private @Nullable Game asked;
    private Runnable cancel = () -> {};

    Hints(Play play, EngineClient engine) {
        this.play = play;
        this.engine = engine;
        play.onChange(() -> {
            if (asked != null && !(asked.equals(play.match().game()) && isOffered())) {
                asked = null;
                cancel.run();
            }
        });
    }

    /** Whether a person is to move. */
    public boolean isOffered() {
        return play.input().isOpen();
    }

    public void ask() {
        if (isOffered() && asked == null) {
            Game game = play.match().game();
            asked = game;
            Answer answer = new Answer(game);
            answer.loading(100);
            cancel = engine.request(Questions.about(game, "hint"), "hint", answer);
        }
    }

    private final class Answer implements Reply {
        private final Game game;

        Answer(Game game) {
            this.game = game;
        }

        @Override
        public void loading(int percent) {
            play.showHint(game, null, percent < 100 ? Phrase.of("engine.loading", percent) : Phrase.of("hint.looking"));
        }

        /** Takes {@code hint TURN STANDING REASON POINT...}. */
        @Override
        public void done(String line) {
            asked = null;
            List<String> words = Words.split(line);
            Phrase points = Phrase.join(", ", words.subList(4, words.size()));
            Phrase reason = Phrase.of("hint.reason." + words.get(3), words.get(1), points);
            boolean saysAll = words.get(2).equals("open") || words.get(3).equals("wins-game");
            Phrase standing = saysAll ? Phrase.NONE : Phrase.of("hint.standing." + words.get(2));
            play.showHint(game, TurnText.parse(words.get(1)), reason.then(standing));
        }

        @Override
        public void failed(Phrase reason) {
            asked = null;
            play.showHint(game, null, reason);
        }
    }
}
