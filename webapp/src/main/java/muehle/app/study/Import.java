package muehle.app.study;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import muehle.app.link.Link;
import muehle.app.text.Phrase;
import muehle.engine.record.GameRecord;
import muehle.engine.record.RecordEntry;
import muehle.engine.record.RecordReader;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Rules;

/** Reads a pasted text or a file. Nothing else changes until a game has been read whole. */
public final class Import {
    private final Consumer<GameRecord> opened;
    private List<RecordEntry> choices = new ArrayList<>();
    private Phrase refusal = Phrase.NONE;

    Import(Consumer<GameRecord> opened) {
        this.opened = opened;
    }

    /** Reads a record, a position or a link to either; true if a game was opened. */
    public boolean read(String text) {
        reset();
        return attempt(() -> {
            Link link = Link.parse(text.substring(text.indexOf('#') + 1).trim());
            if (text.indexOf("://") > 0 && text.trim().indexOf(' ') < 0 && link.hasSetUp()) {
                opened.accept(new GameRecord(link.game(Rules.STANDARD), new HashMap<>()));
            } else {
                offer(RecordReader.read(text));
            }
        });
    }

    public boolean read(byte[] file) {
        reset();
        return attempt(() -> offer(RecordReader.read(file)));
    }

    /** Opens one of the {@link #choices}, which stay on offer; true if it could be read. */
    public boolean choose(int index) {
        attempt(() -> opened.accept(choices.get(index).open()));
        return refusal.isNone();
    }

    /** Forgets the last text and its fault. */
    public void reset() {
        choices = new ArrayList<>();
        refusal = Phrase.NONE;
    }

    /** How many games a text of several offers; else 0. */
    public int choices() {
        return choices.size();
    }

    /** One line about a game on offer. */
    public Phrase describe(int index) {
        RecordEntry entry = choices.get(index);
        Map<String, String> tags = entry.tags();
        Phrase players = Phrase.join(" – ", Arrays.asList(Subject.known(tags, "White"), Subject.known(tags, "Black")));
        Phrase size =
                entry.turnCount() == 0 ? Phrase.of("import.position") : Phrase.of("games.turns", entry.turnCount());
        return Phrase.join(
                " · ",
                Arrays.asList(
                        players,
                        Subject.known(tags, "Event"),
                        Subject.known(tags, "Date"),
                        Subject.known(tags, "Result"),
                        size));
    }

    /** Why the last attempt failed, as a sentence. */
    public Phrase refusal() {
        return refusal;
    }

    private void offer(List<RecordEntry> entries) {
        if (entries.size() == 1) {
            opened.accept(entries.get(0).open());
        } else {
            choices = entries;
        }
    }

    private boolean attempt(Runnable reading) {
        try {
            refusal = Phrase.NONE;
            reading.run();
            return choices.isEmpty();
        } catch (InputException wrong) {
            refusal = Phrase.of("import.refused", Phrase.cause(wrong));
            return false;
        }
    }
}
