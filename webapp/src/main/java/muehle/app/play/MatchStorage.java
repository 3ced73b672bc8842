package muehle.app.play;

import muehle.app.json.Json;
import org.jspecify.annotations.Nullable;

/** The place where a match is saved. */
public interface MatchStorage {
    void save(Json match);

    /** What another tab has saved here since this one last did, or last asked; else null. */
    default @Nullable Json news() {
        return null;
    }
}
