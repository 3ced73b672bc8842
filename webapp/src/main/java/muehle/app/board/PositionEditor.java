package muehle.app.board;

import muehle.app.link.Link;
import muehle.app.text.Phrase;
import muehle.engine.game.State;
import muehle.engine.game.Variant;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/** A board on which stones are put freely. They become a game only once they make a position that can be played. */
public abstract class PositionEditor implements BoardController {
    /** Never opened: a set-up has no turns. */
    private final TurnInput input;

    private Phrase error = Phrase.NONE;

    protected PositionEditor(Presenter presenter) {
        input = presenter.input(turn -> {});
    }

    public abstract Variant variant();

    /** The address that opens this board again as it is now. */
    public abstract Link address();

    public abstract Side side();

    public abstract void setSide(Side toMove);

    /** Empties the board. */
    public abstract void clear();

    /** Why no game can begin here, as a sentence. */
    public abstract Phrase objection();

    /** Takes on a typed text, or throws an {@link InputException} and changes nothing. */
    protected abstract void read(String text);

    /** The game that begins here; an {@link InputException} if the position is illegal. */
    protected abstract State start();

    /** The stones, without any words. */
    protected abstract Scene board();

    /** The game that begins here, or null if there is an {@link #objection}. */
    public final @Nullable State game() {
        return objection().isNone() ? start() : null;
    }

    @Override
    public final void type(String text) {
        try {
            read(text);
            cancel();
        } catch (InputException wrong) {
            error = illegal(wrong);
        }
    }

    @Override
    public final void cancel() {
        error = Phrase.NONE;
    }

    @Override
    public final TurnInput input() {
        return input;
    }

    @Override
    public final Scene scene() {
        Phrase problem = error.isNone() ? objection() : error;
        Scene scene = board().headline(Phrase.of("setUp.title"));
        return problem.isNone()
                ? scene.sentence(Phrase.of("setUp.legal"), Tone.NEUTRAL)
                : scene.sentence(problem, Tone.BAD);
    }

    protected static Phrase illegal(InputException cause) {
        return Phrase.of("setUp.illegal", Phrase.cause(cause));
    }
}
