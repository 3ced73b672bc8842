package muehle.app;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import muehle.app.board.Narrator;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.app.play.Match;
import muehle.app.play.Play;
import muehle.engine.notation.PositionText;
import muehle.engine.rules.Game;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Turn;
import org.jspecify.annotations.Nullable;

/** The messages between a framed page and the page around it. */
public final class Host {
    private static final String SOURCE = "muehle";

    private final Play play;
    private final Links links;
    private final Consumer<Json> post;
    private String id;
    private Game game;
    private boolean over;

    /** Posts {@code ready}, and from then on each change of the game. */
    public Host(App app, Consumer<Json> post) {
        this.play = app.play();
        this.links = app.links();
        this.post = post;
        id = play.match().id();
        game = play.match().game();
        over = play.match().isOver();
        play.onChange(this::report);
        send("ready");
    }

    /** Takes a message from the parent; gives the link that it loaded, or null if it was not one to follow. */
    public @Nullable Link receive(@Nullable Json message) {
        if (message == null || !isLoad(message)) {
            return null;
        }
        try {
            Link link = Link.of(message);
            links.load(link);
            return link;
        } catch (InputException wrong) {
            links.refuse(wrong);
            return null;
        }
    }

    private static boolean isLoad(Json message) {
        try {
            return message.text("source").equals(SOURCE) && message.text("type").equals("load");
        } catch (InputException foreign) {
            return false;
        }
    }

    private void report() {
        Match match = play.match();
        boolean same = match.id().equals(id);
        if (same && Narrator.follows(game, match.game())) {
            send("turn");
        } else if (!same || !game.equals(match.game()) || (over && !match.isOver())) {
            // Not "ready" again: a host that answers that with "load" would never stop.
            send("position");
        }
        if (match.isOver() && !(same && over)) {
            send("end");
        }
        id = match.id();
        game = match.game();
        over = match.isOver();
    }

    private void send(String type) {
        Match match = play.match();
        List<String> moves = new ArrayList<>();
        for (Turn turn : match.game().turns()) {
            moves.add(turn.toString());
        }
        post.accept(new Json()
                .put("source", SOURCE)
                .put("type", type)
                .put("position", PositionText.format(match.game().position()))
                .put("moves", moves)
                .put("result", match.result()));
    }
}
