package muehle.engine.record;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import muehle.engine.notation.PositionText;
import muehle.engine.notation.TurnText;
import muehle.engine.notation.Words;
import muehle.engine.rules.Game;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Rules;
import org.jspecify.annotations.Nullable;

/**
 * The protocol's command {@code read} and its answer. With it the page leaves the reader to the worker, which keeps
 * the first download small and the page responsive.
 *
 * @param record the game, unless there are several to choose from
 * @param choices for each of several games its tags, and its length as {@code Turns}
 */
public record Reading(@Nullable GameRecord record, List<Map<String, String>> choices) {
    public static final String TURNS = "Turns";

    /** Begins each escaped word, so that none is empty. Within one, it lifts the next character above the space. */
    private static final char MARK = '%';

    private static final int LIFT = '0';

    /**
     * The command's line.
     *
     * @param isFile whether each character of {@code content} is a byte of a file
     * @param game which game to open, from 1; with 0, the only one, or else all are offered
     */
    public static String request(String content, boolean isFile, int game) {
        String enough = content.substring(0, Math.min(content.length(), RecordReader.MOST_BYTES + 1));
        return "read " + (isFile ? "file " : "text ") + game + " " + escape(enough);
    }

    /** Obeys the command. A record that cannot be read is an answer like any other, with its cause in full. */
    public static void answer(List<String> arguments, Consumer<String> out) {
        int game = arguments.size() == 3 ? Words.wholeNumber(arguments.get(1)) : -1;
        if (game < 0 || !List.of("file", "text").contains(arguments.get(0))) {
            throw new InputException("protocol.read", "expected: read file|text GAME CONTENT");
        }
        String content = unescape(arguments.get(2));
        try {
            List<RecordEntry> entries =
                    arguments.get(0).equals("file") ? RecordReader.read(bytes(content)) : RecordReader.read(content);
            if (game == 0 && entries.size() > 1) {
                entries.forEach(entry -> out.accept("choice " + entry.turnCount() + words(entry.tags())));
            } else {
                write(RecordReader.choose(entries, Math.max(1, game)).open(), out);
            }
        } catch (InputException refusal) {
            write(refusal, out);
        }
        out.accept("read");
    }

    /** Reads the lines of an answer, or throws the {@link InputException} that they report. */
    public static Reading of(List<String> lines) {
        List<Map<String, String>> choices = new ArrayList<>();
        Map<Integer, String> comments = new LinkedHashMap<>();
        Map<String, String> tags = new LinkedHashMap<>();
        InputException refusal = null;
        Game game = null;
        for (String line : lines) {
            List<String> words = new ArrayList<>();
            for (String word : Words.split(line)) {
                words.add(unescape(word));
            }
            String kind = words.remove(0);
            if (kind.equals("refused")) {
                InputException outer = new InputException(words.remove(0), "", words.toArray());
                outer.initCause(refusal);
                refusal = outer;
            } else if (kind.equals("choice")) {
                words.add(0, TURNS);
                choices.add(pairs(words));
            } else if (kind.equals("tags")) {
                tags = pairs(words);
            } else if (kind.equals("comment")) {
                comments.put(Words.wholeNumber(words.get(0)), words.get(1));
            } else if (kind.equals("game")) {
                game = game(words);
            }
        }
        if (refusal != null) {
            throw refusal;
        }
        return new Reading(game == null ? null : new GameRecord(game, tags, comments), choices);
    }

    private static void write(GameRecord record, Consumer<String> out) {
        Game game = record.game();
        out.accept("game " + game.rules().flying() + " " + game.rules().drawAfter() + " "
                + escape(PositionText.formatWithQuiet(game.startPosition())) + " " + TurnText.join(game.turns(), " "));
        out.accept("tags" + words(record.tags()));
        record.comments().forEach((turns, text) -> out.accept("comment " + turns + " " + escape(text)));
    }

    /** The innermost cause comes first. */
    private static void write(InputException refusal, Consumer<String> out) {
        if (refusal.getCause() instanceof InputException inner) {
            write(inner, out);
        }
        StringBuilder line = new StringBuilder("refused " + refusal.key());
        refusal.arguments().forEach(argument -> line.append(' ').append(escape(argument)));
        out.accept(line.toString());
    }

    private static Game game(List<String> words) {
        Rules rules = new Rules(words.get(0).equals("true"), Words.wholeNumber(words.get(1)));
        Game game = Game.from(rules, PositionText.parse(words.get(2)));
        for (int i = 3; i < words.size(); i++) {
            game = game.playIgnoringDraw(TurnText.parse(words.get(i)));
        }
        return game;
    }

    private static String words(Map<String, String> tags) {
        StringBuilder words = new StringBuilder();
        tags.forEach((name, value) -> words.append(' ').append(name).append(' ').append(escape(value)));
        return words.toString();
    }

    private static Map<String, String> pairs(List<String> words) {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (int i = 0; i + 1 < words.size(); i += 2) {
            pairs.putIfAbsent(words.get(i), words.get(i + 1));
        }
        return pairs;
    }

    private static byte[] bytes(String content) {
        byte[] bytes = new byte[content.length()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) content.charAt(i);
        }
        return bytes;
    }

    private static String escape(String text) {
        StringBuilder word = new StringBuilder().append(MARK);
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c <= ' ' || c == MARK) {
                word.append(MARK).append((char) (c + LIFT));
            } else {
                word.append(c);
            }
        }
        return word.toString();
    }

    private static String unescape(String word) {
        if (word.charAt(0) != MARK) {
            return word;
        }
        StringBuilder text = new StringBuilder();
        int at = 1;
        while (at < word.length()) {
            char c = word.charAt(at++);
            text.append(c == MARK && at < word.length() ? (char) (word.charAt(at++) - LIFT) : c);
        }
        return text.toString();
    }
}
