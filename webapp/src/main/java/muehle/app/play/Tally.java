package muehle.app.play;

import muehle.app.json.Json;

/** A count of results. */
public record Tally(int wins, int draws, int losses) {
    static Tally read(Json json) {
        return new Tally(json.count("wins"), json.count("draws"), json.count("losses"));
    }

    public int games() {
        return wins + draws + losses;
    }
}
