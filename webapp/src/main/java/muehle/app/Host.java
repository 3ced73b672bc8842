package muehle.app;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.app.play.Match;
import muehle.app.play.Play;
import muehle.engine.game.Result;
import muehle.engine.game.State;
import muehle.engine.rules.InputException;
import org.jspecify.annotations.Nullable;

/** The messages between a framed page and the page around it. */
public final class Host {
    private static final String SOURCE = "muehle";
    private static final List<String> SCREEN_PARAMETERS =
            List.of("view", "puzzle", "puzzles", "lesson", "turn", "values");

    private final Play play;
    private final Links links;
    private final Consumer<Json> post;
    private @Nullable Supplier<@Nullable Shown> exercise;

    /** What was last posted; empty before {@code ready}. */
    private String posted = "";

    /**
     * A game that the host may hear of.
     *
     * @param id changes when one game gives way to another
     */
    public record Shown(String id, State game, Result result) {}

    /** A host that hears of the game with each {@link #report}. */
    public Host(Play play, Links links, Consumer<Json> post) {
        this.play = play;
        this.links = links;
        this.post = post;
    }

    /** The link of a parent's message; null if it is none of ours, or wrong, which the player is told. */
    public @Nullable Link read(String text) {
        Json message = Json.parse(text);
        Link link = new Link();
        try {
            if (message == null
                    || !message.asText("source").equals(SOURCE)
                    || !message.asText("type").equals("load")) {
                return null;
            }
            List<String> names = new ArrayList<>(Link.MATCH);
            names.addAll(Link.LOOK);
            names.addAll(SCREEN_PARAMETERS);
            for (String name : names) {
                String value = message.has(name) ? message.asText(name) : "";
                int truth = Arrays.asList("false", "true").indexOf(value);
                link.with(name, truth < 0 ? value : name.equals("embed") ? "" + truth : truth == 1 ? "on" : "off");
            }
            links.check(link);
            return link;
        } catch (InputException wrong) {
            links.refuse(wrong);
            return null;
        }
    }

    /** Follows what {@link #read} gave. If it is wrong, the player is told and nothing changes. */
    public void load(Link message) {
        try {
            links.load(message);
        } catch (InputException wrong) {
            links.refuse(wrong);
        }
    }

    /** Reports a lesson or puzzle in place of the match, or with null the match again. It gives null while it loads. */
    public void follow(@Nullable Supplier<@Nullable Shown> source) {
        exercise = source;
    }

    /** Posts whatever has changed since the last time. */
    public void report() {
        Match match = play.match();
        Shown now = exercise == null ? new Shown(match.originalId(), match.game(), match.result()) : exercise.get();
        if (now == null) {
            return;
        }
        String before = posted;
        State game = now.game();
        posted = summary(now.id(), game, now.result().isOver());
        String going = summary(now.id(), game, false);
        if (before.isEmpty()) {
            send("ready", now);
        } else if (!before.equals(posted)) {
            if (game.length() > 0 && before.equals(summary(now.id(), game.upTo(game.length() - 1), false))) {
                send("turn", now);
            } else if (!before.equals(going)) {
                // Not "ready" again: a host that answers that with "load" would never stop.
                send("position", now);
            }
            if (now.result().isOver()) {
                send("end", now);
            }
        }
    }

    private static String summary(String id, State game, boolean over) {
        return id + " " + game.length() + " " + game.position() + " " + over;
    }

    /** Posts one message about a game. */
    public void send(String type, Shown shown) {
        post.accept(new Json()
                .put("source", SOURCE)
                .put("type", type)
                .put("game", shown.game().variant().id())
                .put("position", shown.game().position())
                .put("moves", shown.game().turns())
                .put("result", shown.result().text()));
    }
}
