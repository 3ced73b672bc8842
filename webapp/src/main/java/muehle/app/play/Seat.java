package muehle.app.play;

import muehle.app.text.Phrase;
import muehle.engine.search.Level;
import org.jspecify.annotations.Nullable;

/**
 * Who plays one colour.
 *
 * @param level the computer's; null for a person at this device
 * @param name what a person has asked to be called, or the empty text
 */
public record Seat(@Nullable Level level, String name) {
    public static final Seat PERSON = new Seat(null);

    public Seat(@Nullable Level level) {
        this(level, "");
    }

    /** The seat with an id that {@link Setting#OPPONENT} has vouched for. */
    public static Seat named(String id) {
        return new Seat(Level.withId(id));
    }

    /** The id in links and storage. */
    public String id() {
        return level == null ? "human" : level.id();
    }

    public boolean isComputer() {
        return level != null;
    }

    /** As an opponent: "Easy" or "Two players". */
    public Phrase label() {
        return Phrase.of("opponent." + id());
    }
}
