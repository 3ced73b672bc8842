package muehle.app;

import java.util.function.Consumer;
import muehle.app.engine.EngineClient;
import muehle.app.json.Json;
import muehle.app.play.Computer;
import muehle.app.play.Play;
import muehle.app.play.Records;
import muehle.app.port.Engines;
import muehle.app.port.Scheduler;
import muehle.app.store.Settings;
import muehle.app.store.Store;
import muehle.app.text.Phrase;
import muehle.engine.search.Dice;

/** The parts of one running page. No game is open until {@link Links#open} is called. */
public final class App {
    private final Platform platform;
    private final Store store;
    private final Settings settings;
    private final Records records;
    private final EngineClient fullEngine;
    private final Play play;
    private final Links links;

    /** An application that tells {@code notices} whatever the player should know beside the game. */
    public App(Platform platform, Consumer<Phrase> notices) {
        this.platform = platform;
        Scheduler scheduler = platform.scheduler();
        Dice dice = new Dice(platform.seed());
        store = new Store(platform.storage(), notices);
        settings = new Settings(store);
        records = new Records(store);
        fullEngine = new EngineClient(platform.engines(), Engines.Kind.FULL, scheduler);
        EngineClient classicEngine = new EngineClient(platform.engines(), Engines.Kind.CLASSIC, scheduler);
        Computer computer = new Computer(classicEngine, fullEngine, scheduler, platform.pauseMillis());
        play = new Play(store, settings, records, computer, dice);
        links = new Links(platform, store, settings, play, notices);
    }

    /** Replaces all stored data by a file that {@link Store#checkImport} has passed, and opens its game. */
    public void importData(Json checked) {
        store.replace(checked);
        links.dataReplaced();
        settings.changed();
    }

    public Store store() {
        return store;
    }

    public Settings settings() {
        return settings;
    }

    public Records records() {
        return records;
    }

    /** The engine with Master's knowledge, for hints, review and analysis. */
    public EngineClient fullEngine() {
        return fullEngine;
    }

    public Play play() {
        return play;
    }

    public Links links() {
        return links;
    }

    public Scheduler scheduler() {
        return platform.scheduler();
    }
}
