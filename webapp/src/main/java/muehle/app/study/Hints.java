package muehle.app.study;

import java.util.List;
import muehle.app.engine.EngineClient;
import muehle.app.play.Play;
import muehle.app.text.Phrase;
import muehle.engine.notation.TurnText;
import muehle.engine.notation.Words;
import muehle.engine.rules.Game;

/** Asks Master for a good turn in the game being played, and words its reason. */
public final class Hints {
    private final Play play;
    private final Inquiry inquiry;
    private Game asked;

    Hints(Play play, EngineClient engine) {
        this.play = play;
        asked = play.match().game();
        inquiry = new Inquiry(engine, this::sayState);
        play.onChange(() -> {
            if (!asked.equals(play.match().game()) || !play.input().isOpen()) {
                inquiry.cancel();
            }
        });
    }

    /** Does nothing unless a person is to move. */
    public void ask() {
        if (play.input().isOpen() && !inquiry.isBusy()) {
            asked = play.match().game();
            inquiry.ask(asked, "hint", "hint", this::show);
        }
    }

    private void sayState() {
        play.showHint(asked, null, inquiry.state("hint.looking"));
    }

    /** Takes {@code hint TURN STANDING REASON POINT...}. */
    private void show(List<String> answer) {
        List<String> words = Words.split(answer.get(answer.size() - 1));
        Phrase points = Phrase.join(", ", words.subList(4, words.size()));
        Phrase reason = Phrase.of("hint.reason." + words.get(3), words.get(1), points);
        boolean saysAll = words.get(2).equals("open") || words.get(3).equals("wins-game");
        Phrase standing = saysAll ? Phrase.NONE : Phrase.of("hint.standing." + words.get(2));
        play.showHint(asked, TurnText.parse(words.get(1)), reason.then(standing));
    }
}
