package muehle.app.play;

import muehle.app.text.Phrase;
import muehle.engine.search.Level;
import org.jspecify.annotations.Nullable;

/**
 * Who plays one colour.
 *
 * @param level the computer's; null for a person at this device
 */
public record Seat(@Nullable Level level) {
    public static final Seat PERSON = new Seat(null);

    /** The seat with a name that {@link Setting#OPPONENT} has vouched for. */
    public static Seat named(String id) {
        return new Seat(Level.withId(id));
    }

    /** The name in links and storage. */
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
