package muehle.app.play;

import muehle.app.board.Narrator;
import muehle.app.board.Presenters;
import muehle.app.json.Json;
import muehle.app.store.Entries;
import muehle.app.store.Section;
import muehle.app.store.Store;
import muehle.engine.game.Result;
import muehle.engine.game.State;

/**
 * The different draws that the player has made against Unbeatable, with help or without. Two draws are the same if the
 * player had the same colour, and the same position after the opening.
 */
final class Draws {
    /** In Nine Men's Morris, this is the end of placing. */
    private static final int OPENING_TURNS = 18;

    private final Matches matches;
    private final Presenters games;

    /** By the key of each draw, the id of the match that first made it. */
    private final Section section;

    Draws(Store store, Matches matches, Presenters games) {
        this.matches = matches;
        this.games = games;
        section = store.section("draws", content -> content.names().forEach(content::text));
    }

    /** Whether a match is a draw against Unbeatable that another match made first. */
    boolean isRepeated(Match match) {
        String first = isDraw(match.seats(), match.result()) ? section.read().text(key(match)) : "";
        return !first.isEmpty() && !first.equals(match.id());
    }

    /** Notes a match if it is such a draw. */
    void add(Match match) {
        if (!isDraw(match.seats(), match.result())) {
            return;
        }
        Json found = new Json().put(key(match), match.id());
        if (section.read().names().isEmpty()) {
            // Older data has only the games. The oldest comes last, and so keeps its key.
            for (MatchSummary past : matches.finished()) {
                Match earlier = isDraw(past.seats(), past.result()) ? matches.find(past.id()) : null;
                if (earlier != null) {
                    found.put(key(earlier), earlier.id());
                }
            }
        }
        section.update(content -> {
            for (String key : found.names()) {
                if (!content.has(key)) {
                    content.put(key, found.text(key));
                }
            }
        });
    }

    private static boolean isDraw(Seats seats, Result result) {
        return seats.opponent().isUnbeatable() && result.isDraw();
    }

    private String key(Match match) {
        State opening = match.game().upTo(OPENING_TURNS);
        return Entries.idOf(opening.variant().id() + " "
                + Narrator.key(match.seats().side()) + " " + games.of(opening).positionKey(opening));
    }
}
