package muehle.app.study;

import java.util.ArrayList;
import java.util.List;
import muehle.app.engine.EngineClient;
import muehle.app.engine.Reply;
import muehle.app.text.Phrase;
import muehle.engine.analysis.AnalysisText;
import muehle.engine.analysis.Chances;
import muehle.engine.rules.Game;
import muehle.engine.search.Assessment;
import org.jspecify.annotations.Nullable;

/**
 * The values of the shown position's turns: a glance first, then a longer look. A search that is overtaken runs to its
 * end and is dropped, since ending the worker would mean loading Master's data again.
 */
public final class Evaluation implements Reply {
    private static final int[] NODES = {100_000, 900_000};

    private final EngineClient engine;
    private final Runnable changed;
    private final List<String> lines = new ArrayList<>();
    private @Nullable Game wanted;
    private @Nullable Game asked;
    private int looks;
    private List<Assessment> turns = new ArrayList<>();
    private Phrase trouble = Phrase.NONE;

    Evaluation(EngineClient engine, Runnable changed) {
        this.engine = engine;
        this.changed = changed;
    }

    /** Every legal turn, best first; none until the first answer. */
    public List<Assessment> turns() {
        return turns;
    }

    /** The chances of the side to move, which are proven only if no turn can be better than the first. */
    public @Nullable Chances chances() {
        return turns.isEmpty() ? null : Chances.ofBest(turns);
    }

    /** Whether better values are on their way. */
    public boolean isBusy() {
        return wanted != null && looks < NODES.length;
    }

    /** Why there are no values yet: the data is loading, or the engine has failed. */
    public Phrase trouble() {
        return trouble;
    }

    /** Turns to another position, or with null to none. */
    void want(@Nullable Game game) {
        if (game == null || !game.equals(wanted)) {
            wanted = game;
            looks = game == null || game.outcome().isOver() ? NODES.length : 0;
            turns = new ArrayList<>();
            trouble = Phrase.NONE;
            askNext();
        }
    }

    private void askNext() {
        if (asked == null && wanted != null && isBusy()) {
            asked = wanted;
            lines.clear();
            engine.request(Questions.about(wanted, "assess nodes " + NODES[looks]), "assessed", this);
        }
    }

    @Override
    public void loading(int percent) {
        lines.clear();
        trouble = percent < 100 ? Phrase.of("engine.loading", percent) : Phrase.NONE;
        changed.run();
    }

    @Override
    public void line(String line) {
        lines.add(line);
    }

    @Override
    public void done(String line) {
        if (asked != null && asked.equals(wanted)) {
            turns = AnalysisText.assessments(lines);
            looks++;
        }
        asked = null;
        askNext();
        changed.run();
    }

    @Override
    public void failed(Phrase reason) {
        asked = null;
        looks = NODES.length;
        trouble = reason;
        changed.run();
    }
}
