package muehle.app.play;

import muehle.app.json.Json;

/**
 * The record against one level.
 *
 * @param assisted the games with undo or hints, which count towards nothing else
 * @param repeated how many of the unaided draws against Unbeatable were not new
 * @param streak the present run of wins; of new draws against Unbeatable
 * @param recent the latest results, oldest first, each {@code w}, {@code d} or {@code l}
 */
public record Standing(Tally unaided, Tally assisted, int repeated, int streak, int bestStreak, String recent) {
    /** With help and without. */
    public Tally all() {
        return unaided.plus(assisted);
    }

    public int newDraws() {
        return Math.max(0, unaided.draws() - repeated);
    }

    static Standing read(Json json) {
        String recent = json.text("recent");
        for (int i = 0; i < recent.length(); i++) {
            if ("wdl".indexOf(recent.charAt(i)) < 0) {
                throw Json.damaged("recent");
            }
        }
        return new Standing(
                Tally.read(json),
                Tally.read(json.object("assisted")),
                json.count("repeated"),
                json.count("streak"),
                json.count("bestStreak"),
                recent.substring(Math.max(0, recent.length() - Records.RECENT_GAMES)));
    }
}
