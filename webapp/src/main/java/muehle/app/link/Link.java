package muehle.app.link;

import java.util.ArrayList;
import java.util.List;
import muehle.app.json.Json;
import muehle.app.store.Setting;
import muehle.engine.notation.PositionText;
import muehle.engine.notation.TurnText;
import muehle.engine.notation.Words;
import muehle.engine.rules.Game;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;

/** The parameters after a link's {@code #}. Reading one that is wrong throws an {@link InputException}. */
public final class Link {
    private static final int MOST_TURNS = 5000;

    private final Json parameters = new Json();

    /** Reads {@code name=value&name=value}, with or without the {@code #}. */
    public static Link parse(String fragment) {
        Link link = new Link();
        int start = fragment.startsWith("#") ? 1 : 0;
        while (start < fragment.length()) {
            int ampersand = fragment.indexOf('&', start);
            int end = ampersand < 0 ? fragment.length() : ampersand;
            String pair = fragment.substring(start, end);
            int equals = pair.indexOf('=');
            if (equals > 0) {
                link.with(decode(pair.substring(0, equals)), decode(pair.substring(equals + 1)));
            }
            start = end + 1;
        }
        return link;
    }

    /** Reads a host page's {@code load} message, whose values may also be numbers, booleans or an array of turns. */
    public static Link of(Json message) {
        Link link = new Link();
        for (String name : message.names()) {
            String value = message.asText(name);
            if (value.equals("true") || value.equals("false")) {
                boolean on = value.equals("true");
                value = name.equals("embed") ? (on ? "1" : "0") : (on ? "on" : "off");
            }
            link.with(name, value);
        }
        return link;
    }

    /** The link to a game: its rules, its start unless that is the usual one, and its turns. */
    public static Link to(Game game) {
        Link link = new Link()
                .with("flying", game.rules().flying() ? "on" : "off")
                .with("draw", "" + game.rules().drawAfter())
                .with("moves", TurnText.join(game.turns(), ","));
        Position start = game.startPosition();
        return start.equals(Position.START)
                ? link
                : link.with("position", PositionText.formatWithQuiet(start).replace(' ', '_'));
    }

    /** Whether a game's link reads back: an imported record may be too long, or go on after a draw. */
    public static boolean canHold(Game game) {
        try {
            return to(game).game(game.rules()).length() == game.length();
        } catch (InputException refused) {
            return false;
        }
    }

    /** Sets a parameter; the empty value removes it. */
    public Link with(String name, String value) {
        if (value.isEmpty()) {
            parameters.remove(name);
        } else {
            parameters.put(name, value);
        }
        return this;
    }

    public boolean has(String name) {
        return parameters.has(name);
    }

    /** A parameter as it stands, or the empty text. */
    public String get(String name) {
        return parameters.text(name);
    }

    /** A parameter that must be absent or one of {@code choices}. */
    public String choice(String name, List<String> choices) {
        if (has(name) && !choices.contains(get(name))) {
            throw new InputException(
                    "link.value", "\"{1}\" is not a value of {0} ({2})", name, get(name), String.join(", ", choices));
        }
        return get(name);
    }

    public String choice(Setting setting) {
        return choice(setting.key(), setting.choices());
    }

    /** Whether the game does not begin on the empty board. */
    public boolean hasSetUp() {
        return has("position") || has("moves");
    }

    public boolean describesGame() {
        boolean found = hasSetUp();
        for (Setting setting : Setting.ofGame()) {
            found |= has(setting.key());
        }
        return found;
    }

    /** The game that the link describes; {@code usual} gives the rules that it leaves open. */
    public Game game(Rules usual) {
        Rules rules = new Rules(
                has("flying") ? choice(Setting.FLYING).equals("on") : usual.flying(),
                has("draw") ? Words.wholeNumber(choice(Setting.DRAW)) : usual.drawAfter());
        Game game = Game.from(
                rules, has("position") ? PositionText.parse(get("position").replace('_', ' ')) : Position.START);
        List<String> turns = Words.split(get("moves").replace(',', ' '));
        if (turns.size() > MOST_TURNS) {
            throw new InputException("link.tooLong", "it has more than {0} turns", MOST_TURNS);
        }
        for (String turn : turns) {
            game = play(game, turn);
        }
        return game;
    }

    private static Game play(Game game, String turn) {
        // Read before the try: in the catch, TeaVM loses an object that the try had not yet checked for null.
        int number = game.length() + 1;
        try {
            return game.play(TurnText.parse(turn));
        } catch (InputException illegal) {
            InputException refusal = new InputException("link.turn", "turn {0} ({1})", number, turn);
            refusal.initCause(illegal);
            throw refusal;
        }
    }

    /** The text after the {@code #}. */
    @Override
    public String toString() {
        List<String> pairs = new ArrayList<>();
        for (String name : parameters.names()) {
            pairs.add(name + "=" + get(name));
        }
        return String.join("&", pairs);
    }

    /** Undoes the escapes that mail programs put on commas and spaces. No value has characters beyond ASCII. */
    private static String decode(String text) {
        StringBuilder plain = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            boolean escape = text.charAt(at) == '%' && at + 2 < text.length();
            int code = escape ? 16 * hex(text.charAt(at + 1)) + hex(text.charAt(at + 2)) : -1;
            if (code >= ' ' && code <= '~') {
                plain.append((char) code);
                at += 2;
            } else {
                plain.append(text.charAt(at));
            }
        }
        return plain.toString();
    }

    private static int hex(char digit) {
        int index = "0123456789abcdefABCDEF".indexOf(digit);
        if (index < 0) {
            return -1000;
        }
        return index < 16 ? index : index - 6;
    }
}
