package muehle.app.train;

import java.util.ArrayList;
import java.util.List;
import muehle.app.App;
import muehle.app.board.Phase;
import muehle.app.board.Presenters;
import muehle.app.history.Mistakes;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.app.play.Match;
import muehle.app.play.MatchSummary;
import muehle.app.play.Matches;
import muehle.app.route.View;
import muehle.app.store.Section;
import muehle.app.text.Phrase;
import muehle.engine.game.Variant;
import muehle.engine.games.nine.NineMensMorris;
import org.jspecify.annotations.Nullable;

/** The few tasks of a day in one game: the daily puzzle, the mistakes that are due, and one lesson or endgame. */
public final class Today {
    private final Presenters games;
    private final Matches matches;
    private final Progress progress;
    private final Mistakes mistakes;

    /** By game, the lesson that was begun from here and its day. Without it, each finished one would bring the next. */
    private final Section begun;

    /**
     * One thing to do.
     *
     * @param id {@code daily}, {@code practice}, {@code lesson} or {@code endgame}
     */
    public record Item(String id, Phrase title, Phrase detail, Link address, boolean done) {}

    public Today(App app, Progress progress, Mistakes mistakes) {
        this.progress = progress;
        this.mistakes = mistakes;
        games = app.games();
        matches = app.matches();
        begun = app.store().section("today", content -> {
            for (String game : content.names()) {
                content.object(game).count("day");
                content.object(game).text("lesson");
            }
        });
    }

    /** The tasks of a day, counted from 1970, given the ids of the game's lessons. */
    public List<Item> items(Variant game, List<String> lessons, int day) {
        List<Item> items = new ArrayList<>();
        if (game.hasPuzzles()) {
            int streak = progress.streak(game, day);
            items.add(new Item(
                    "daily",
                    Phrase.of("puzzle.daily"),
                    streak == 0 ? Phrase.of("today.daily") : Phrase.of("today.streak", streak),
                    Link.of(game).with("puzzle", TaskFiles.DAILY),
                    progress.hasSolvedDaily(game, day)));
        }
        int due = mistakes.round(game, day).size();
        int answered = mistakes.answered(game, day);
        boolean practised = due == 0 || answered >= Mistakes.ROUND;
        if (due + answered > 0) {
            items.add(new Item(
                    "practice",
                    Phrase.of("phases.due", practised ? answered : due),
                    Phrase.of("today.mistakes"),
                    View.PRACTICE.link(game),
                    practised));
        }
        Item lesson = lesson(game, lessons, day);
        if (lesson != null) {
            items.add(lesson);
        }
        return items;
    }

    /** Notes that the player goes to a task. */
    public void begin(Item item, int day) {
        Link address = item.address();
        if (address.has("lesson")) {
            begun.update(content ->
                    content.put(address.gameId(), new Json().put("day", day).put("lesson", address.get("lesson"))));
        }
    }

    private @Nullable Item lesson(Variant game, List<String> lessons, int day) {
        Json earlier = begun.read().object(game.id());
        Phase worst = mistakes.worstPhase(games.of(game));
        // Whoever loses while flying, and has had the lesson on that rule, needs practice.
        if (worst != null
                && worst.id().equals("flying")
                && progress.hasFinished(game, worst.lesson())
                && earlier.count("day") != day) {
            return endgame(game, day);
        }
        List<String> open = new ArrayList<>(lessons);
        if (earlier.count("day") == day) {
            open.removeIf(id -> !id.equals(earlier.text("lesson")));
        } else {
            open.removeIf(id -> progress.hasFinished(game, id));
        }
        if (open.isEmpty()) {
            return null;
        }
        if (worst != null && open.contains(worst.lesson())) {
            return lesson(game, worst.lesson(), Phrase.of("today.phase." + worst.id()));
        }
        Match lost = lastLoss(game);
        String afterLoss = lost == null
                ? ""
                : games.of(game)
                        .lessonAfterLoss(lost.game(), lost.seats().side().opponent());
        return open.contains(afterLoss)
                ? lesson(game, afterLoss, Phrase.of("today.lastLoss"))
                : lesson(game, open.get(0), Phrase.of("learn.place", lessons.indexOf(open.get(0)) + 1, lessons.size()));
    }

    private Item lesson(Variant game, String id, Phrase why) {
        return new Item(
                "lesson",
                Phrase.of("today.lesson", Phrase.of("lesson." + id + ".title")),
                why,
                Link.of(game).with("lesson", id),
                progress.hasFinished(game, id));
    }

    /** The defence against as many stones as the winner of the last lost game had left. */
    private Item endgame(Variant game, int day) {
        Match lost = lastLoss(game);
        int stones = lost == null
                ? 0
                : NineMensMorris.game(lost.game())
                        .position()
                        .stonesLeft(lost.seats().side().opponent());
        String chapter = stones == 3 ? "3v3" : stones == 4 ? "4v3" : "7v3";
        return new Item(
                "endgame",
                Phrase.of("today.endgame", Phrase.of("endgames." + chapter)),
                Phrase.of("today.phase.flying"),
                EndgameCourse.address(chapter + "-hold"),
                progress.hasFinishedEndgameOn(day));
    }

    private @Nullable Match lastLoss(Variant game) {
        for (MatchSummary past : matches.finished()) {
            if (past.gameId().equals(game.id()) && past.outcome().equals("loss")) {
                return matches.find(past.id());
            }
        }
        return null;
    }
}
