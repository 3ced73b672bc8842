package muehle.app.play;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import muehle.app.engine.EnginePool;
import muehle.app.engine.Reply;
import muehle.app.port.Engines;
import muehle.app.port.Scheduler;
import muehle.app.text.Phrase;
import muehle.engine.game.State;
import muehle.engine.notation.Words;
import muehle.engine.protocol.GameText;
import muehle.engine.search.Level;
import org.jspecify.annotations.Nullable;

/** Gets the computer's turns from the right engine. Only the latest question is ever answered. */
public final class Computer {
    private static final int LOADED = 100;
    private static final int DELAY_MILLIS = 5000;

    /** About how long a level thinks when it is given no limit. */
    private static final int USUAL_MILLIS = 700;

    /** Where nothing is animated, the time to see the first of two turns in a row. */
    private static final int EXTRA_TURN_MILLIS = 1600;

    private final EnginePool engines;
    private final Scheduler scheduler;
    private final int pauseMillis;
    private @Nullable Question question;
    private Phrase failure = Phrase.NONE;
    private Runnable cancelDelay = () -> {};

    /** A computer that answers no sooner than {@code pauseMillis}, so that the player's stone lands first. */
    public Computer(EnginePool engines, Scheduler scheduler, int pauseMillis) {
        this.engines = engines;
        this.scheduler = scheduler;
        this.pauseMillis = pauseMillis;
    }

    /** Loads a level while the player still thinks. */
    void prepare(Engines.Kind kind) {
        engines.get(kind).prepare();
    }

    /**
     * Asks for a turn.
     *
     * @param millis the time that the clock allows; 0 without a clock
     * @param onNews runs when {@link #loading} or {@link #failure} changes
     */
    void think(Match match, int millis, Consumer<String> onTurn, Runnable onNews) {
        stop();
        State game = match.game();
        Seat seat = match.seats().opponent();
        Question asked = new Question(game, onTurn, onNews);
        question = asked;
        List<String> lines = new ArrayList<>(GameText.lines(game));
        if (seat.isAdaptive()) {
            lines.add("setoption name Strength value " + seat.strength());
        }
        lines.add("setoption name Level value " + seat.id());
        // Only Master makes use of more time. The others keep their strength unless time is short.
        boolean usual = millis == 0 || (millis >= USUAL_MILLIS && seat.level() != Level.MASTER);
        lines.add(usual ? "go" : "go movetime " + millis);
        asked.cancel = engines.get(seat.engine(game.rules())).request(lines, "bestmove", asked);
        if (loading() >= 0) {
            cancelDelay = scheduler.after(DELAY_MILLIS, onNews);
        }
    }

    void stop() {
        cancelDelay.run();
        if (question != null) {
            question.cancel.run();
        }
        question = null;
        failure = Phrase.NONE;
    }

    boolean isThinking() {
        return question != null;
    }

    /** The percentage of Master's data that has arrived while a turn waits for it; otherwise -1. */
    int loading() {
        return question == null || question.loaded == LOADED ? -1 : question.loaded;
    }

    /** Whether a turn has long been waiting for data. */
    boolean isDelayed() {
        return question != null && loading() >= 0 && scheduler.now() - question.askedAt >= DELAY_MILLIS - 1;
    }

    /** Why the last question got no answer. */
    Phrase failure() {
        return failure;
    }

    private final class Question implements Reply {
        private final State game;
        private final Consumer<String> onTurn;
        private final Runnable onNews;
        private final double askedAt = scheduler.now();
        private Runnable cancel = () -> {};
        private int loaded = LOADED;

        Question(State game, Consumer<String> onTurn, Runnable onNews) {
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
            for (String turn : game.legalTurns()) {
                if (words.contains(turn)) {
                    boolean extra = game.toMove() == game.lastMover();
                    int pause = extra && pauseMillis == 0 ? EXTRA_TURN_MILLIS : pauseMillis;
                    int waited = (int) Math.max(0, Math.min(pause, scheduler.now() - askedAt));
                    cancel = scheduler.after(pause - waited, () -> answer(turn));
                    return;
                }
            }
            failed(Phrase.of("engine.refused", line));
        }

        @Override
        public void failed(Phrase reason) {
            if (equals(question)) {
                question = null;
                failure = reason;
                onNews.run();
            }
        }

        private void answer(String turn) {
            if (equals(question)) {
                question = null;
                onTurn.accept(turn);
            }
        }
    }
}
