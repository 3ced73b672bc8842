package muehle.app.link;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import muehle.engine.game.Result;
import muehle.engine.game.RuleSet;
import muehle.engine.game.State;
import muehle.engine.game.Variant;
import muehle.engine.notation.Words;
import muehle.engine.rules.InputException;
import org.jspecify.annotations.Nullable;

/**
 * A teacher's choices for a board on another page.
 *
 * @param content one of {@link Source#contents}
 * @param size one of {@link #SIZES}
 */
public record Embedding(String content, Variant game, String opponent, String language, String size) {
    /** Width and height. */
    public static final List<String> SIZES = List.of("300x440", "420x600", "720x480");

    /**
     * The place that is to be embedded.
     *
     * @param onBoard null for a set-up whose stones make no position
     * @param line the whole game of which the board shows a position
     */
    public record Source(Link address, @Nullable State onBoard, State line, Result result) {
        /** The place at an address of a game; {@code shown} is the game on its board, or else the one being played. */
        public static Source of(Link address, Variant game, State shown, Result result) {
            if (address.has("stones")) {
                return new Source(
                        address, setUp(address, game), RuleSet.usual(game).start(), Result.ONGOING);
            }
            // On the analysis board the game may go on beyond the turn that is shown.
            if (address.get("view").equals("analysis") && address.has("moves")) {
                State line = address.game(game);
                return new Source(address, shown, line, address.result(line));
            }
            return new Source(address, shown, shown, result);
        }

        /** What can be embedded from here, the likeliest first. */
        public List<String> contents() {
            List<String> contents = new ArrayList<>();
            if (address.has("puzzles")) {
                contents.add("set");
            }
            if (address.has("lesson") || address.has("puzzle")) {
                contents.add(address.has("lesson") ? "lesson" : "puzzle");
            }
            if (onBoard != null && (onBoard.length() > 0 || !onBoard.hasUsualStart())) {
                contents.add("position");
            }
            if (line.length() > 0 && Link.canHold(line)) {
                contents.add("turns");
            }
            contents.addAll(List.of("new", "lessons", "daily"));
            return contents;
        }

        private static @Nullable State setUp(Link address, Variant game) {
            try {
                return address.only(Link.TERMS)
                        .with("position", address.get("stones"))
                        .game(game);
            } catch (InputException illegal) {
                return null;
            }
        }
    }

    public boolean choosesGame() {
        return content.equals("new") || content.equals("lessons") || content.equals("daily");
    }

    public boolean choosesOpponent() {
        return content.equals("new") || content.equals("position");
    }

    /** The frame's link. */
    public Link link(Source source) {
        Link link =
                switch (content) {
                    case "lesson", "puzzle", "set" ->
                        source.address().only(List.of("game", "puzzle", "puzzles", "lesson"));
                    case "position" ->
                        Link.to(Objects.requireNonNull(source.onBoard()).withoutHistory());
                    case "turns" ->
                        Link.to(source.line(), source.result())
                                .with("opponent", "human")
                                .with("view", "analysis")
                                .with("values", "off")
                                .with("turn", "0");
                    case "lessons" -> Link.of(game).with("view", "learn");
                    case "daily" -> Link.of(game).with("puzzle", "daily");
                    default -> Link.of(game);
                };
        return (choosesOpponent() ? link.with("opponent", opponent) : link)
                .with("lang", language)
                .with("embed", "1");
    }

    public int width() {
        return Words.wholeNumber(size.substring(0, size.indexOf('x')));
    }

    public int height() {
        return Words.wholeNumber(size.substring(size.indexOf('x') + 1));
    }
}
