package muehle.app.study;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import muehle.app.engine.EngineClient;
import muehle.app.link.Link;
import muehle.app.text.Phrase;
import muehle.engine.nine.NineMensMorris;
import muehle.engine.notation.Words;
import muehle.engine.pgn.Reading;
import muehle.engine.pgn.Scoresheet;
import muehle.engine.record.GameRecord;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Rules;

/** Has the engine read a pasted text or a file. Nothing else changes until a game has been read whole. */
public final class Import {
    private final Inquiry inquiry;
    private final Consumer<GameRecord> receiver;
    private Runnable changed = () -> {};
    private Runnable opened = () -> {};
    private String content = "";
    private boolean isFile;
    private List<Map<String, String>> choices = new ArrayList<>();
    private Phrase refusal = Phrase.NONE;

    Import(EngineClient engine, Consumer<GameRecord> receiver) {
        this.receiver = receiver;
        inquiry = new Inquiry(engine, () -> changed.run());
    }

    /** Sets what runs when there is something new to say, and what runs once a game is on the analysis board. */
    public void listen(Runnable onChange, Runnable onOpened) {
        changed = onChange;
        opened = onOpened;
    }

    /** Reads a record, a position, or a link to either. */
    public void read(String text) {
        reset();
        Link link = Link.parse(text.substring(text.indexOf('#') + 1).trim());
        if (text.contains("://") && !text.trim().contains(" ") && link.hasSetUp()) {
            attempt(() -> open(new GameRecord(link.game(Rules.STANDARD), new HashMap<>())));
        } else {
            content = text;
            choose(0);
        }
    }

    public void read(byte[] file) {
        reset();
        char[] bytes = new char[file.length];
        for (int i = 0; i < file.length; i++) {
            bytes[i] = (char) (file[i] & 0xFF);
        }
        content = new String(bytes);
        isFile = true;
        choose(0);
    }

    /** Opens one of the {@link #choices}, counted from 1. They stay on offer if it cannot be read. */
    public void choose(int game) {
        refusal = Phrase.NONE;
        List<String> request = Arrays.asList(Reading.request(content, isFile, game, Reading.ANY_VARIANT));
        inquiry.ask(request, "read", lines -> attempt(() -> take(Reading.of(lines, id -> NineMensMorris.VARIANT))));
    }

    /** Stops reading, and forgets the last text and its fault. */
    public void reset() {
        inquiry.cancel();
        content = "";
        isFile = false;
        choices = new ArrayList<>();
        refusal = Phrase.NONE;
    }

    /** How many games a text of several offers; else 0. */
    public int choices() {
        return choices.size();
    }

    /** One line about a game on offer, counted from 1. */
    public Phrase describe(int game) {
        Map<String, String> tags = choices.get(game - 1);
        List<Object> parts = new ArrayList<>();
        parts.add(Phrase.join(" – ", Arrays.asList(Subject.known(tags, "White"), Subject.known(tags, "Black"))));
        for (String tag : Words.split("Event Date Result")) {
            parts.add(Subject.known(tags, tag));
        }
        int turns = Words.wholeNumber(Subject.known(tags, Reading.TURNS));
        parts.add(turns == 0 ? Phrase.of("import.position") : Phrase.of("games.turns", turns));
        return Phrase.join(" · ", parts);
    }

    public boolean isBusy() {
        return inquiry.isBusy();
    }

    /** What is going on, or why the last attempt failed. */
    public Phrase state() {
        return refusal.isNone() ? inquiry.state("import.reading") : refusal;
    }

    private void take(Reading reading) {
        Scoresheet sheet = reading.sheet();
        if (sheet == null) {
            choices = reading.choices();
        } else {
            open(new GameRecord(NineMensMorris.game(sheet.game()), sheet.tags(), sheet.comments()));
        }
    }

    private void open(GameRecord record) {
        reset();
        receiver.accept(record);
        opened.run();
    }

    private void attempt(Runnable reading) {
        try {
            reading.run();
        } catch (InputException wrong) {
            refusal = Phrase.of("import.refused", Phrase.cause(wrong));
        }
        changed.run();
    }
}
