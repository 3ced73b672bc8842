package muehle.app.study;

import java.util.ArrayList;
import java.util.List;
import muehle.app.engine.EngineClient;
import muehle.app.engine.Reply;
import muehle.app.text.Phrase;
import muehle.engine.analysis.AnalysisText;
import muehle.engine.analysis.Review;
import muehle.engine.notation.Words;
import muehle.engine.rules.Game;
import org.jspecify.annotations.Nullable;

/** The review of the game on the analysis board: not begun, under way, failed or done. */
public final class Reviewing implements Reply {
    private static final String PROGRESS = "progress ";

    private final EngineClient engine;
    private final Runnable changed;
    private final Runnable ended;
    private final List<String> lines = new ArrayList<>();
    private Runnable cancel = () -> {};
    private boolean running;
    private int percent;
    private Phrase state = Phrase.NONE;
    private @Nullable Review review;

    Reviewing(EngineClient engine, Runnable changed, Runnable ended) {
        this.engine = engine;
        this.changed = changed;
        this.ended = ended;
    }

    public boolean isRunning() {
        return running;
    }

    public int percent() {
        return percent;
    }

    /** What it is doing, or why it failed. */
    public Phrase state() {
        return state;
    }

    public @Nullable Review review() {
        return review;
    }

    void start(Game game) {
        discard();
        running = true;
        loading(100);
        cancel = engine.request(Questions.about(game, "review"), "reviewed", this);
    }

    void discard() {
        cancel.run();
        running = false;
        state = Phrase.NONE;
        review = null;
    }

    /** Also heard when the engine was restarted, whose answer then begins again. */
    @Override
    public void loading(int loaded) {
        lines.clear();
        percent = loaded % 100;
        state = loaded < 100 ? Phrase.of("engine.loading", loaded) : Phrase.of("review.running");
        changed.run();
    }

    @Override
    public void line(String line) {
        if (line.startsWith(PROGRESS)) {
            percent = Words.wholeNumber(line.substring(PROGRESS.length()));
            changed.run();
        } else {
            lines.add(line);
        }
    }

    @Override
    public void done(String line) {
        lines.add(line);
        review = AnalysisText.review(lines);
        end(Phrase.NONE);
    }

    @Override
    public void failed(Phrase reason) {
        end(reason);
    }

    private void end(Phrase words) {
        running = false;
        state = words;
        ended.run();
    }
}
