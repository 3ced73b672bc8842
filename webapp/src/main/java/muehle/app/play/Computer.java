package muehle.app.play;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import muehle.app.engine.EngineClient;
import muehle.app.engine.Reply;
import muehle.app.port.Scheduler;
import muehle.app.text.Phrase;
import muehle.engine.notation.Words;
import muehle.engine.protocol.GameText;
import muehle.engine.rules.Game;
import muehle.engine.rules.Turn;
import org.jspecify.annotations.Nullable;

/** Gets the computer's turns from the right engine. Only the latest question is ever answered. */
public final class Computer {
    private static final int LOADED = 100;

    private final EngineClient classic;
    private final EngineClient full;
    private final Scheduler scheduler;
    private final int pauseMillis;
    private @Nullable Question question;
    private Phrase trouble = Phrase.NONE;

    /** A computer that answers no sooner than {@code pauseMillis}, so that the player's stone lands first. */
    public Computer(EngineClient classic, EngineClient full, Scheduler scheduler, int pauseMillis) {
        this.classic = classic;
        this.full = full;
        this.scheduler = scheduler;
        this.pauseMillis = pauseMillis;
    }

    /** Loads a level while the player still thinks. */
    void prepare(Opponent level) {
        if (level.isComputer()) {
            engineFor(level).prepare();
        }
    }

    /** Asks for a turn; {@code onNews} runs when {@link #loading} or {@link #trouble} changes. */
    void think(Game game, Opponent level, Consumer<Turn> onTurn, Runnable onNews) {
        stop();
        Question asked = new Question(game, onTurn, onNews);
        question = asked;
        List<String> lines = new ArrayList<>(GameText.lines(game));
        lines.add("setoption name Level value " + level.key());
        lines.add("go");
        asked.cancel = engineFor(level).request(lines, "bestmove", asked);
    }

    void stop() {
        if (question != null) {
            question.cancel.run();
        }
        question = null;
        trouble = Phrase.NONE;
    }

    boolean isThinking() {
        return question != null;
    }

    /** The percentage of Master's data that has arrived while a turn waits for it; otherwise -1. */
    int loading() {
        return question == null || question.loaded == LOADED ? -1 : question.loaded;
    }

    /** Why the last question got no answer. */
    Phrase trouble() {
        return trouble;
    }

    private EngineClient engineFor(Opponent level) {
        return level == Opponent.MASTER ? full : classic;
    }

    private final class Question implements Reply {
        private final Game game;
        private final Consumer<Turn> onTurn;
        private final Runnable onNews;
        private final double askedAt = scheduler.now();
        private Runnable cancel = () -> {};
        private int loaded = LOADED;

        Question(Game game, Consumer<Turn> onTurn, Runnable onNews) {
            this.game = game;
            this.onTurn = onTurn;
            this.onNews = onNews;
        }

        @Override
        public void loading(int percent) {
            loaded = percent;
            onNews.run();
        }

        @Override
        public void done(String line) {
            List<String> words = Words.split(line);
            for (Turn turn : game.legalTurns()) {
                if (words.contains(turn.toString())) {
                    int waited = (int) Math.max(0, Math.min(pauseMillis, scheduler.now() - askedAt));
                    cancel = scheduler.after(pauseMillis - waited, () -> answer(turn));
                    return;
                }
            }
            failed(Phrase.of("engine.refused", line));
        }

        @Override
        public void failed(Phrase reason) {
            if (equals(question)) {
                question = null;
                trouble = reason;
                onNews.run();
            }
        }

        private void answer(Turn turn) {
            if (equals(question)) {
                question = null;
                onTurn.accept(turn);
            }
        }
    }
}
